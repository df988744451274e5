#include "core/imageio/ByteStream.h"

#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/ImageStack.h"

#include <QFile>
#include <zip.h>
#include <zlib.h>

namespace biaslens {
namespace {

/// Grows as bytes arrive, so that a false size in a header costs no memory.
ByteStream streamOver(std::function<qint64(char* target, unsigned size)> read, const QString& format)
{
    return [read = std::move(read), format](qint64 count) {
        QByteArray bytes;
        for (qint64 got = 1; got > 0 && bytes.size() < count;) {
            const qsizetype before = bytes.size();
            checkByteCount(static_cast<double>(before));
            bytes.resize(std::min(count, before + (1 << 22)));
            got = read(bytes.data() + before, static_cast<unsigned>(bytes.size() - before));
            if (got < 0)
                throwDamagedFileError(format);
            bytes.resize(before + got);
        }
        return bytes;
    };
}

} // namespace

ByteStream openFileStream(const QString& path)
{
    const std::shared_ptr<gzFile_s> file(gzopen(QFile::encodeName(path), "rb"), gzclose);
    if (!file)
        throw UserError(QObject::tr("%1 cannot be opened.").arg(path));
    const auto read = [file](char* target, unsigned size) {
        const int count = gzread(file.get(), target, size);
        // gzread reports a truncated stream only through gzerror.
        int status = Z_OK;
        gzerror(file.get(), &status);
        return status == Z_OK ? count : -1;
    };
    return streamOver(read, "gzip");
}

ZipArchive::ZipArchive(const QString& path, QString format)
    : m_archive(zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr), zip_discard), m_format(std::move(format))
{
    if (!m_archive)
        throwDamagedFileError(m_format);
}

QStringList ZipArchive::names() const
{
    QStringList names;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index)
        names += zip_get_name(m_archive.get(), index, 0);
    return names;
}

ByteStream ZipArchive::open(const QString& name) const
{
    zip_file_t* opened = zip_fopen(m_archive.get(), name.toUtf8(), 0);
    if (!opened)
        throwDamagedFileError(m_format, zip_strerror(m_archive.get()));
    const std::shared_ptr<zip_file_t> member(opened, [archive = m_archive](zip_file_t* file) { zip_fclose(file); });
    return streamOver([member](char* target, unsigned size) { return zip_fread(member.get(), target, size); },
                      m_format);
}

QByteArray ZipArchive::read(const QString& name) const
{
    zip_stat_t facts{};
    if (zip_stat(m_archive.get(), name.toUtf8(), 0, &facts) != 0)
        return {};
    checkByteCount(static_cast<double>(facts.size));
    return open(name)(maxFileBytes);
}

} // namespace biaslens
