#include "core/common/Files.h"
#include "core/common/Limits.h"
#include "core/common/SplitNames.h"
#include "core/common/UserError.h"
#include "core/imageio/Arrays.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/PixelRules.h"

#include <QDir>
#include <QRegularExpression>
#include <opencv2/core.hpp>

namespace biaslens {
namespace {

QStringList readLabels(const ByteStream& stream, const ArrayHeader& header, int labelIndex)
{
    const qint64 count = header.shape[0];
    const qint64 each = header.shape.size() > 1 ? header.shape[1] : 1;
    checkImageCount(count);
    checkClassCount(each);
    const QByteArray bytes = stream(count * each * header.bytes);
    if (header.shape.size() > 2 || each == 0 || bytes.size() != count * each * header.bytes)
        throwDamagedFileError(QObject::tr("label"));
    const cv::Mat1f values =
        fromSamples(bytes.data(), {static_cast<int>(each), static_cast<int>(count)}, 1, header.kind, header.bytes);

    QStringList labels;
    for (int row = 0; row < values.rows; ++row) {
        const bool oneHot = labelIndex < 0 && cv::countNonZero(values.row(row)) == 1;
        if (each > 1 && !oneHot && (labelIndex < 0 || labelIndex >= each))
            throw UserError(QObject::tr("Each image has %1 labels. Choose one, from 0 to %2 (--label-index).")
                                .arg(each)
                                .arg(each - 1));
        const float* first = values[row];
        const auto hot = static_cast<double>(std::max_element(first, first + each) - first);
        labels += QString::number(each == 1 ? first[0] : oneHot ? hot : first[labelIndex], 'g', 9);
    }
    return labels;
}

/// A record is one or two label bytes, then the red, green and blue planes.
class CifarFile final : public ImageStack {
public:
    explicit CifarFile(const QString& path)
        : m_folder(QFileInfo(path).dir()), m_hundred(!QFileInfo(path).fileName().contains("batch")),
          m_recordBytes((m_hundred ? 2 : 1) + 3 * imageSize * imageSize)
    {
        checkByteCount(static_cast<double>(QFileInfo(path).size()));
        m_bytes = readFile(path);
        if (m_bytes.size() % m_recordBytes != 0)
            throwDamagedFileError("CIFAR");
    }

    Contents contents() override
    {
        QStringList names{"airplane", "automobile", "bird", "cat", "deer", "dog", "frog", "horse", "ship", "truck"};
        if (m_hundred)
            names = m_folder.exists("fine_label_names.txt")
                        ? QString(readFile(m_folder.filePath("fine_label_names.txt"))).simplified().split(' ')
                        : QStringList();
        Contents contents{Contents::numbered("image", m_bytes.size() / m_recordBytes), false};
        for (Part& part : contents.parts) {
            const int label = static_cast<uchar>(m_bytes.at(part.number * m_recordBytes + (m_hundred ? 1 : 0)));
            if (label >= (m_hundred ? 100 : 10))
                throwDamagedFileError("CIFAR");
            part.label = names.value(label, QString::number(label));
        }
        return contents;
    }

    Decoded read(qint64 part, int) override
    {
        if ((part + 1) * m_recordBytes > m_bytes.size())
            throwDamagedFileError("CIFAR");
        const char* planes = m_bytes.constData() + (part + 1) * m_recordBytes - qint64{3} * imageSize * imageSize;
        return {interleaved(fromSamples(planes, {imageSize, imageSize}, 3, 'u', 1)), describeFormat("CIFAR", 8, 3)};
    }

private:
    static constexpr int imageSize = 32;

    QDir m_folder;
    bool m_hundred;
    qint64 m_recordBytes;
    QByteArray m_bytes;
};

} // namespace

StackPointer openNpz(const QString& path, const ReadOptions& options)
{
    const ZipArchive archive(path, "NumPy");
    auto stack = std::make_unique<ArrayStack>("NumPy", options.channels);
    // MedMNIST's names, and Keras's.
    static const QRegularExpression form(R"(^(?|(\w+)_images|images()|[xX]_(\w+)|[xX]())\.npy$)");
    QStringList names = archive.names().filter(form);
    if (names.isEmpty())
        throw UserError(QObject::tr("It has no array such as “train_images”. Its arrays are: %1.")
                            .arg(archive.names().join(", ").remove(".npy")));
    std::ranges::stable_sort(names, {}, [](const QString& name) { return parseSplit(form.match(name).captured(1)); });
    // Beside a training array, one of an unknown split may be held-out data, such as "external_test_images".
    const auto isTraining = [](const QString& name) {
        const QString split = form.match(name).captured(1);
        return split.isEmpty() || parseSplit(split) == Split::Training;
    };
    const bool hasTrainingArray = std::ranges::any_of(names, isTraining);
    const auto isOmitted = [&](const QString& name) {
        static const QRegularExpression heldOut(R"((^|_)(test|val|valid|validation|holdout|external|ood)\d*(_|$))",
                                                QRegularExpression::CaseInsensitiveOption);
        const QString split = form.match(name).captured(1);
        return !split.isEmpty() && !parseSplit(split) && (hasTrainingArray || split.contains(heldOut));
    };
    std::ranges::stable_partition(names, isOmitted);
    QStringList omittedNames;
    for (const QString& name : names) {
        const QString labelName =
            name.contains("images") ? QString(name).replace("images", "labels") : 'y' + name.mid(1);
        QStringList labels;
        if (archive.names().contains(labelName)) {
            const ByteStream stream = archive.open(labelName);
            labels = readLabels(stream, readNpyHeader(stream), options.labelIndex);
        }
        const auto open = [archive, name] {
            ByteStream stream = archive.open(name);
            readNpyHeader(stream);
            return stream;
        };
        const QString part = form.match(name).captured(1);
        stack->add(part.isEmpty() ? "image" : part, readNpyHeader(archive.open(name)), open, labels, parseSplit(part));
        if (isOmitted(name))
            stack->omitAddedParts(QObject::tr("These arrays are not named train, val or test, and were skipped: %1.")
                                      .arg((omittedNames << name.chopped(4)).join(", ")));
    }
    return stack;
}

StackPointer openIdx(const QString& path)
{
    static const QRegularExpression images(R"(images(.)idx\d(-ubyte).*$)");
    const QFileInfo file(path);
    const QStringList found =
        file.dir().entryList({file.fileName().replace(images, R"(labels\1idx1\2*)")}, QDir::Files);
    QStringList labels;
    if (!found.isEmpty()) {
        const ByteStream stream = openFileStream(file.dir().filePath(found.first()));
        labels = readLabels(stream, readIdxHeader(stream), -1);
    }
    const auto open = [path] {
        ByteStream stream = openFileStream(path);
        readIdxHeader(stream);
        return stream;
    };
    auto stack = std::make_unique<ArrayStack>("IDX");
    stack->add("image", readIdxHeader(openFileStream(path)), open, labels, std::nullopt);
    return stack;
}

StackPointer openCifar(const QString& path)
{
    return std::make_unique<CifarFile>(path);
}

} // namespace biaslens
