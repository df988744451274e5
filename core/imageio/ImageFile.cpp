#include "core/imageio/ImageFile.h"

#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/PixelCorrections.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <opencv2/core.hpp>

namespace biaslens {
namespace {

QRegularExpression caseless(const char* pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

const QRegularExpression imageExtension = caseless(
    R"(\.(png|jpe?g|jfif|tiff?|bmp|webp|gif|jp2|j2k|p[bgp]m|dcm|dicom|ima|nii(\.gz)?|svs|ndpi|scn|bif|mrxs|vm[su]|svslide)$)");
const QRegularExpression idxName = caseless(R"(images.idx\d-ubyte(\.gz)?$)");
const QRegularExpression cifarName = caseless(R"((^|/)(data_batch_\d+|test_batch|train|test)\.bin$)");

class SingleImage final : public ImageStack {
public:
    explicit SingleImage(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    Decoded read(qint64, int minImageSize) override
    {
        if (m_bytes.startsWith("\xFF\xD8"))
            return decodeJpeg(m_bytes, minImageSize);
        if (m_bytes.startsWith("\x89PNG"))
            return decodePng(m_bytes);
        return startsJpeg2000(m_bytes) ? decodeJpeg2000(m_bytes) : decodeOtherImage(m_bytes);
    }

private:
    QByteArray m_bytes;
};

/// Old files have no preamble, and start with an attribute of group 2 or 8.
bool startsDicom(const QByteArray& head)
{
    return head.mid(128, 4) == "DICM" ||
           (head.size() > 128 && (head[0] == 2 || head[0] == 8) && head[1] == 0 && head[3] == 0);
}

/// Null for a format of one image.
StackPointer openStack(const QString& path, const QByteArray& head, const ReadOptions& options)
{
    static const QRegularExpression nifti = caseless(R"(\.nii(\.gz)?$)");
    static const QRegularExpression openSlideOnly = caseless(R"(\.(mrxs|vm[su]|svslide|ndpi)$)");
    if (path.contains(openSlideOnly))
        return openSlide(path, options, {});
    if (head.startsWith("\xFF\xD8") || head.startsWith("\x89PNG"))
        return nullptr;
    if (path.contains(nifti))
        return openNifti(path, options);
    if (path.endsWith(".npz", Qt::CaseInsensitive))
        return openNpz(path, options);
    if (path.contains(idxName))
        return openIdx(path);
    if (path.contains(cifarName))
        return openCifar(path);
    if (startsDicom(head))
        return openDicom(path, options);
    return head.startsWith("II") || head.startsWith("MM") ? openTiff(path, options) : nullptr;
}

Decoded decodePart(const QString& path, const QString& name, const ReadOptions& options, int minImageSize)
{
    const StackPointer stack = openImages(path, options);
    const Contents contents = stack->contents();
    const auto part = std::ranges::find(contents.parts, name, &Part::name);
    if (part == contents.parts.end())
        throw UserError(QObject::tr("It has no such part. The first is “%1”.")
                            .arg(contents.parts.empty() ? QString() : contents.parts.front().name));
    return stack->read(part->number, minImageSize);
}

} // namespace

bool hasImageExtension(const QString& path)
{
    return path.contains(imageExtension);
}

bool isImageFile(const QString& path)
{
    QFile file(path);
    return hasImageExtension(path) || (file.open(QIODevice::ReadOnly) && startsDicom(file.read(256)));
}

QString removeImageExtension(const QString& path)
{
    return QString(path).remove(imageExtension);
}

bool isDataSetFile(const QString& path)
{
    return path.endsWith(".npz", Qt::CaseInsensitive) || path.contains(idxName) || path.contains(cifarName);
}

StackPointer openImages(const QString& path, const ReadOptions& options)
{
    const QFileInfo info(path);
    if (!info.isFile())
        throw UserError(QObject::tr("The file was not found."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw UserError(QObject::tr("The file cannot be read: %1.").arg(file.errorString()));
    QByteArray bytes = file.read(std::min<qint64>(info.size(), 1 << 16));
    if (bytes.isEmpty())
        throw UserError(QObject::tr("The file is empty."));
    if (StackPointer stack = openStack(path, bytes, options))
        return withPixelCorrections(std::move(stack), options);
    checkByteCount(static_cast<double>(info.size()));
    if (bytes.size() < info.size() && file.seek(0))
        bytes = file.read(info.size());
    return withPixelCorrections(std::make_unique<SingleImage>(std::move(bytes)), options);
}

Decoded decodeNamed(const QString& path, const ReadOptions& options, int minImageSize)
{
    Decoded decoded;
    const QString problem = captureFileError([&] {
        if (path.contains('#') && !QFileInfo::exists(path))
            decoded = decodePart(path.section('#', 0, -2), path.section('#', -1), options, minImageSize);
        else
            decoded = openImages(path, options)->overview(minImageSize);
        checkFinite(decoded.pixels);
    });
    if (!problem.isEmpty())
        throw UserError(path + ": " + problem);
    return decoded;
}

void checkFinite(const cv::Mat& pixels)
{
    if (pixels.depth() != CV_8U && !cv::checkRange(pixels))
        throw UserError(QObject::tr("Some pixels are not numbers."));
}

QString captureFileError(const std::function<void()>& work)
{
    try {
        work();
    } catch (const CorruptStreamError&) {
        throw;
    } catch (const UserError& error) {
        return error.what();
    } catch (const cv::Exception& error) {
        return QObject::tr("The image cannot be decoded: %1.").arg(QString::fromStdString(error.err));
    } catch (const std::bad_alloc&) {
        return QObject::tr("There is not enough memory to decode it.");
    }
    return {};
}

} // namespace biaslens
