#include "core/recipes/RemoteSets.h"

#include "core/common/Files.h"
#include "core/common/UserError.h"
#include "core/download/FileDownload.h"
#include "core/download/Sha256.h"

#include <QDir>
#include <archive.h>
#include <archive_entry.h>

namespace biaslens {
namespace {

const QList<RemoteSet> remoteSets{
    {"mnist",
     "https://storage.googleapis.com/cvdf-datasets/mnist/",
     {{"train-images-idx3-ubyte.gz", "440fcabf73cc546fa21475e81ea370265605f56be210a4024d2ca8f203523609"},
      {"train-labels-idx1-ubyte.gz", "3552534a0a558bbed6aed32b30c495cca23d567ec52cac8be1a0730e8010255c"},
      {"t10k-images-idx3-ubyte.gz", "8d422c7b0a1c1c79245a5bcf07fe86e33eeafee792b84584aec276f5a2dbc4e6"},
      {"t10k-labels-idx1-ubyte.gz", "f7ae60f92e00ec6debd23a6088c31dbd2371eca3ffa0defaefb259924204aec6"}}},
    {"fashion-mnist",
     "https://raw.githubusercontent.com/zalandoresearch/fashion-mnist/master/data/fashion/",
     {{"train-images-idx3-ubyte.gz", "3aede38d61863908ad78613f6a32ed271626dd12800ba2636569512369268a84"},
      {"train-labels-idx1-ubyte.gz", "a04f17134ac03560a47e3764e11b92fc97de4d1bfaf8ba1a3aa29af54cc90845"},
      {"t10k-images-idx3-ubyte.gz", "346e55b948d973a97e58d2351dde16a484bd415d4595297633bb08f03db6a073"},
      {"t10k-labels-idx1-ubyte.gz", "67da17c76eaffca5446c3361aaab5c3cd6d1c2608764d35dfb1850b086bf8dd5"}}},
    {"cifar10",
     "https://www.cs.toronto.edu/~kriz/",
     {{"cifar-10-binary.tar.gz", "c4a38c50a1bc5f3a1c5537f2155ab9d68f9f25eb1ed8d9ddda3db29a59bca1dd"}}}};

/// Its files, without their folders.
void unpack(const QByteArray& bytes, const QDir& directory)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_read_open_memory(reader.get(), bytes.data(), bytes.size());
    for (archive_entry* entry = nullptr; archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;) {
        QByteArray content(archive_entry_size(entry), Qt::Uninitialized);
        if (archive_entry_filetype(entry) == AE_IFREG &&
            archive_read_data(reader.get(), content.data(), content.size()) == content.size())
            writeFile(directory.filePath(QFileInfo(archive_entry_pathname(entry)).fileName()), content);
    }
}

} // namespace

RemoteSet remoteSet(const QString& name)
{
    const auto found = std::ranges::find(remoteSets, name, &RemoteSet::name);
    if (found == remoteSets.end())
        throw UserError(
            QObject::tr("“%1” cannot be downloaded. Choose one of: %2.").arg(name, remoteSetNames().join(", ")));
    return *found;
}

QStringList remoteSetNames()
{
    QStringList names;
    std::ranges::transform(remoteSets, std::back_inserter(names), &RemoteSet::name);
    return names;
}

void download(const RemoteSet& set, const QString& directory, const Progress& progress)
{
    for (const auto& [name, checksum] : set.files) {
        const QString path = QDir(directory).filePath(name);
        if (QFileInfo(path).size() > 0 && !hasFileSha256(path, checksum))
            throw UserError(QObject::tr("%1 is there already, with other content. Choose another folder.").arg(path));
        downloadFile({set.address + name, checksum}, path, progress);
        if (name.endsWith(".tar.gz"))
            unpack(readFile(path), directory);
    }
}

} // namespace biaslens
