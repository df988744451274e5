#include "core/imageio/DicomFile.h"

#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/DicomColumns.h"
#include "core/imageio/DicomParser.h"
#include "core/imageio/DicomValues.h"
#include "core/imageio/PixelRules.h"

#include <QtEndian>
#include <dcmtk/dcmdata/dcpxitem.h>
#include <dcmtk/dcmdata/dctk.h>
#include <opencv2/core.hpp>

namespace biaslens {
namespace {

void checkDicom(const OFCondition& status)
{
    if (status.bad())
        throwDamagedFileError("DICOM", status.text());
}

} // namespace

DicomFile::DicomFile(const QString& path, ReadOptions options)
    : m_set(*m_file.getDataset()), m_item(&m_set), m_options(std::move(options))
{
    const OFCondition status = parseDicom(m_file, path);
    checkTransferSyntax();
    checkDicom(status);
    for (const DcmTagKey& tag : {DCM_PixelData, DCM_FloatPixelData, DCM_DoubleFloatPixelData})
        if (!m_pixels)
            m_set.findAndGetElement(tag, m_pixels);
    if (!m_pixels)
        throw UserError(QObject::tr("The DICOM file holds no image: it is a report, an index or the like."));
    m_size = {m_item.integer(DCM_Columns), m_item.integer(DCM_Rows)};
    m_sampleCount = m_item.integer(DCM_SamplesPerPixel, 1);
    m_bits = m_item.integer(DCM_BitsAllocated);
    m_frameCount = std::max(1, m_item.integer(DCM_NumberOfFrames));
    checkLayout();
    if (getSyntax().isEncapsulated()) {
        listFragments();
        m_set.putAndInsertUint16(DCM_PlanarConfiguration, 0); // the decoders lay out their frames as this says
    }
    if (getSyntax().getXfer() == EXS_RLELossless)
        checkRunLengthHeaders();
    m_iccProfile = (m_item.has(DCM_ICCProfile) ? m_item : m_item.item(DCM_OpticalPathSequence)).bytes(DCM_ICCProfile);
}

Contents DicomFile::contents()
{
    const std::scoped_lock lock(m_mutex);
    Contents contents{Contents::numbered("frame", m_frameCount)};
    describeDicom(m_item, contents);
    return contents;
}

Decoded DicomFile::read(qint64 frame, int)
{
    const std::scoped_lock lock(m_mutex);
    if (frame >= m_frameCount)
        throwDamagedFileError("DICOM", QObject::tr("frames are missing"));
    QString model = m_item.text(DCM_PhotometricInterpretation);
    const cv::Mat stored = isJpeg2000() || isJpegLs() ? decodeFragments(frame) : readFrame(frame, model);
    if (std::ssize(m_fragments) == m_frameCount)
        m_fragments[frame]->compact(); // or a slide would end up in memory
    // A slide's frame is padded where the slide is smaller.
    const cv::Rect used = cv::Rect({}, m_size) & cv::Rect(0, 0, m_item.integer(DCM_TotalPixelMatrixColumns, INT_MAX),
                                                          m_item.integer(DCM_TotalPixelMatrixRows, INT_MAX));
    checkPixelCount(used.width, used.height);
    Decoded decoded = transformStoredValues(m_item, frame, stored(used), model, m_options);
    decoded.format = describeFormat(getSyntax().isLossy() ? "DICOM (lossy)" : "DICOM", getStoredBits(), m_sampleCount);
    const cv::Size2d spacing = getPixelSpacing(frame);
    decoded.pixelMm = spacing.width;
    decoded.pixelAspect = spacing.empty() ? computePixelAspect(m_item.number(DCM_PixelAspectRatio, 0).value_or(0),
                                                               m_item.number(DCM_PixelAspectRatio, 1).value_or(0))
                                          : spacing.height / spacing.width;
    decoded.hasBurnedInText = declaresBurnedInText(m_item);
    decoded.iccProfile = m_iccProfile;
    return decoded;
}

bool DicomFile::isJpeg2000() const
{
    return getSyntax().getXfer() == EXS_JPEG2000 || getSyntax().getXfer() == EXS_JPEG2000LosslessOnly;
}

bool DicomFile::isJpegLs() const
{
    return getSyntax().getXfer() == EXS_JPEGLSLossless || getSyntax().getXfer() == EXS_JPEGLSLossy;
}

bool DicomFile::isSigned() const
{
    return m_item.integer(DCM_PixelRepresentation) == 1;
}

int DicomFile::getStoredBits() const
{
    return std::clamp(m_item.integer(DCM_BitsStored, m_bits), 1, m_bits);
}

/// In millimetres; empty if unknown. Each attribute holds the distance between rows first (PS3.3 10.7.1.3).
cv::Size2d DicomFile::getPixelSpacing(qint64 frame) const
{
    for (const auto& [item, tag] :
         {std::pair<DicomItem, DcmTagKey>(m_item.forFrame(frame, DCM_PixelMeasuresSequence), DCM_PixelSpacing),
          {m_item, DCM_ImagerPixelSpacing},
          {m_item, DCM_NominalScannedPixelSpacing}})
        if (const cv::Size2d spacing(item.number(tag, 1).value_or(0), item.number(tag, 0).value_or(0));
            !spacing.empty())
            return spacing;
    return {};
}

void DicomFile::checkTransferSyntax()
{
    const QString id = DicomItem(m_file.getMetaInfo()).text(DCM_TransferSyntaxUID);
    const DcmXfer named(id.toLatin1().constData());
    if (id.startsWith("1.2.840.10008.1.2.4.20"))
        throw UserError(QObject::tr("DICOM compressed as HTJ2K cannot be read. Export it in another form."));
    if (id.startsWith("1.2.840.10008.1.2.4.10"))
        throw UserError(QObject::tr("DICOM video (MPEG or HEVC) cannot be read. Export its frames."));
    if (m_item.text(DCM_Modality) == "SEG")
        throw UserError(QObject::tr("It is a DICOM segmentation, not an image."));
    if (!id.isEmpty() && named.getXfer() == EXS_Unknown)
        throw UserError(QObject::tr("DICOM in the transfer syntax %1 cannot be read. Export it uncompressed.").arg(id));
}

void DicomFile::checkLayout() const
{
    if (m_item.text(DCM_Modality) == "RTDOSE")
        throw UserError(QObject::tr("It is a DICOM dose map, not an image."));
    if (m_bits == 32 && (m_sampleCount == 3 || getSyntax().getByteOrder() == EBO_BigEndian))
        throw UserError(QObject::tr("DICOM with 32-bit colour, or 32-bit big-endian grey, cannot be read."));
    if ((m_sampleCount != 1 && m_sampleCount != 3) || (m_bits != 8 && m_bits != 16 && m_bits != 32 && m_bits != 64))
        throw UserError(QObject::tr("DICOM with %1 samples of %2 bits cannot be read.").arg(m_sampleCount).arg(m_bits));
    checkPixelCount(m_size.width, m_size.height);
    checkByteCount(static_cast<double>(m_size.area()) * m_sampleCount * m_bits / 8);
    // Even an empty compressed frame takes some bytes.
    if (std::cmp_greater(m_frameCount, m_pixels->calcElementLength(getSyntax().getXfer(), EET_ExplicitLength)))
        throwDamagedFileError("DICOM", QObject::tr("frames are missing"));
}

void DicomFile::listFragments()
{
    DcmPixelSequence* sequence = nullptr;
    if (m_pixels->ident() != EVR_PixelData)
        throwDamagedFileError("DICOM");
    checkDicom(
        static_cast<DcmPixelData*>(m_pixels)->getEncapsulatedRepresentation(getSyntax().getXfer(), nullptr, sequence));
    for (DcmObject* item = sequence->nextInContainer(nullptr); item && (item = sequence->nextInContainer(item));)
        m_fragments.push_back(static_cast<DcmPixelItem*>(item));
}

/// DCMTK trusts where a run-length header says that its segments are, and would read past the frame.
void DicomFile::checkRunLengthHeaders() const
{
    for (DcmPixelItem* frame : m_fragments) {
        std::array<quint32_le, 16> header{};
        checkDicom(frame->getPartialValue(header.data(), 0, sizeof header));
        const auto offsets = std::span(header).subspan(1, std::clamp<quint32>(header[0], 1, 15));
        if (offsets.front() < sizeof header || offsets.back() > frame->getLength() ||
            !std::ranges::is_sorted(offsets, std::less()))
            throwDamagedFileError("DICOM", QObject::tr("its run-length header has invalid segment offsets"));
    }
}

cv::Mat DicomFile::readFrame(qint64 frame, QString& model)
{
    const bool halfChroma = !getSyntax().isEncapsulated() && model == "YBR_FULL_422" && m_bits == 8;
    const Uint32 length = m_size.area() * (halfChroma ? 2 : m_sampleCount) * (m_bits / 8);
    std::vector<uchar> bytes(length + 4);
    const auto decodeFrame = [&](qint64 index, Uint32& fragment) {
        OFString decodedModel;
        checkDicom(
            m_pixels->getUncompressedFrame(&m_set, index, fragment, bytes.data(), length + length % 2, decodedModel));
        model = decodedModel.c_str();
    };
    if (std::ssize(m_fragments) == m_frameCount) {
        auto fragment = static_cast<Uint32>(frame + 1); // 0 is the offset table
        decodeFrame(frame, fragment);
    } else if (getSyntax().isEncapsulated()) {
        // Only a decoded frame tells at which fragment the next one starts.
        for (auto next = std::min(frame, static_cast<qint64>(m_startFragments.size()) - 1); next <= frame; ++next) {
            Uint32 fragment = m_startFragments[next];
            decodeFrame(next, fragment);
            m_startFragments.resize(std::max<std::size_t>(m_startFragments.size(), next + 2), fragment);
        }
    } else if ((frame + 1) * length > m_pixels->getLength()) {
        throwDamagedFileError("DICOM", QObject::tr("pixels are missing"));
    } else {
        checkDicom(m_pixels->getPartialValue(bytes.data(), frame * length, length));
    }
    return halfChroma ? upsampleChroma(bytes) : arrangeSamples(bytes);
}

/// Two pixels are stored as Y, Y, Cb, Cr.
cv::Mat DicomFile::upsampleChroma(const std::vector<uchar>& bytes) const
{
    cv::Mat3b image(m_size);
    for (std::size_t i = 0; i < image.total(); ++i)
        image(static_cast<int>(i)) = {bytes[i / 2 * 4 + i % 2], bytes[i / 2 * 4 + 2], bytes[i / 2 * 4 + 3]};
    return image;
}

/// Bits beyond those stored may hold anything, such as an old overlay.
template <typename Word>
void DicomFile::keepStoredBits(std::vector<uchar>& bytes) const
{
    const int above = m_bits - 1 - std::clamp(m_item.integer(DCM_HighBit), getStoredBits() - 1, m_bits - 1);
    const int spare = m_bits - getStoredBits();
    const bool extendsSign = isSigned();
    for (Word& word : std::span(reinterpret_cast<Word*>(bytes.data()), spare > 0 ? bytes.size() / sizeof(Word) : 0))
        word = extendsSign ? std::make_signed_t<Word>(word << above) >> spare : Word(word << above) >> spare;
}

cv::Mat DicomFile::arrangeSamples(std::vector<uchar>& bytes) const
{
    if (m_bits == 8)
        keepStoredBits<quint8>(bytes);
    if (m_bits == 16)
        keepStoredBits<quint16>(bytes);
    const char kind = m_pixels->getTag() != DCM_PixelData ? 'f' : isSigned() ? 'i' : 'u';
    const cv::Mat image = fromSamples(bytes.data(), m_size, m_sampleCount, kind, m_bits / 8);
    return m_item.integer(DCM_PlanarConfiguration) == 0 ? image : interleaved(image);
}

/// DCMTK has no JPEG 2000, and fails on valid JPEG-LS. A frame may span fragments, and starts with a signature.
cv::Mat DicomFile::decodeFragments(qint64 frame)
{
    QByteArray stream;
    const bool hasOneFragmentPerFrame = std::ssize(m_fragments) == m_frameCount;
    qint64 current = hasOneFragmentPerFrame ? frame - 1 : -1;
    for (DcmPixelItem* item :
         hasOneFragmentPerFrame ? std::span(m_fragments).subspan(frame, 1) : std::span(m_fragments)) {
        if (current > frame)
            break;
        Uint8* data = nullptr;
        checkDicom(item->getUint8Array(data));
        const QByteArrayView fragment(data, data ? item->getLength() : 0);
        current += startsJpeg2000(fragment) || fragment.startsWith("\xFF\xD8\xFF") ? 1 : 0;
        if (current == frame)
            stream.append(fragment);
    }
    cv::Mat image = (isJpegLs() ? decodeJpegLs(stream) : decodeJpeg2000(stream)).pixels;
    if (image.size() != m_size || image.channels() != m_sampleCount)
        throwDamagedFileError("DICOM", QObject::tr("its header and its pixels disagree"));
    // Some writers compress signed values as if they were unsigned.
    double lowest = 0;
    cv::minMaxLoc(image.reshape(1), &lowest);
    if (const double span = std::exp2(getStoredBits()); isSigned() && m_sampleCount == 1 && lowest >= 0) {
        image.convertTo(image, CV_32F);
        cv::subtract(image, span, image, image >= span / 2);
    }
    return image;
}

} // namespace biaslens
