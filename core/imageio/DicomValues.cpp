#include "core/imageio/DicomValues.h"

#include "core/common/UserError.h"
#include "core/imageio/DicomItem.h"
#include "core/imageio/PixelRules.h"

#include <QObject>
#include <opencv2/imgproc.hpp>

namespace biaslens {
namespace {

struct LookupTable {
    std::vector<float> values;
    double first = 0; ///< the input that maps to the first value
    double white = 0;

    LookupTable(const DicomItem& item, const DcmTagKey& descriptor, std::vector<float> words, bool signedInput)
        : values(std::move(words)), first(item.number(descriptor, 1).value_or(0))
    {
        // The count is unsigned whatever the descriptor's type, and 0 stands for 65,536.
        const std::size_t count = ((item.integer(descriptor) - 1) & 0xFFFF) + 1;
        if (signedInput && first > INT16_MAX)
            first -= 1 << 16;
        if (count > 1 && values.size() == (count + 1) / 2) {
            for (const float word : std::exchange(values, {}))
                values.insert(values.end(), {std::fmod(word, 256.F), std::floor(word / 256)});
        }
        if (values.size() < count)
            throwDamagedFileError("DICOM", QObject::tr("a lookup table is too short"));
        values.resize(count);
        // Files say 16 bits and hold 8, and the reverse.
        const float largest = std::ranges::max(values);
        white = std::exp2(std::clamp(item.number(descriptor, 2).value_or(16), 8.0, 16.0)) - 1;
        white = largest <= 255 ? 255 : largest > white ? 65535 : white;
    }

    cv::Mat1f apply(const cv::Mat1f& samples) const
    {
        const cv::Mat1f input = samples.isContinuous() ? samples : samples.clone();
        cv::Mat1f output(input.size());
        std::ranges::transform(std::span(input[0], input.total()), output[0], [&](float value) {
            return values[std::lround(std::clamp<double>(value - first, 0, static_cast<double>(values.size() - 1)))];
        });
        return output;
    }
    cv::Mat toBytes(const cv::Mat1f& input) const { return cv::Mat1b(apply(input) * (255 / white)); }
};

std::vector<float> tableWords(const DicomItem& item, const DcmTagKey& tag)
{
    const auto words = item.words(tag);
    return {words.begin(), words.end()};
}

cv::Mat throughPalette(const DicomItem& file, const cv::Mat& stored)
{
    std::vector<cv::Mat> planes;
    for (const Uint16 colour : {0, 1, 2}) {
        const auto tag = [&](const DcmTagKey& red) { return DcmTagKey(red.getGroup(), red.getElement() + colour); };
        const auto segments = file.words(tag(DCM_SegmentedRedPaletteColorLookupTableData));
        const LookupTable table(file, tag(DCM_RedPaletteColorLookupTableDescriptor),
                                segments.empty() ? tableWords(file, tag(DCM_RedPaletteColorLookupTableData))
                                                 : expandSegments(segments),
                                file.integer(DCM_PixelRepresentation) == 1);
        planes.push_back(table.toBytes(stored));
    }
    cv::Mat image;
    cv::merge(planes, image);
    return image;
}

cv::Mat asRgb(const cv::Mat& stored, const QString& model)
{
    // JPEG 2000's decoder has undone its own two transforms.
    if (model == "RGB" || model == "YBR_RCT" || model == "YBR_ICT")
        return stored;
    if (!model.startsWith("YBR_FULL") || stored.depth() != CV_8U)
        throw UserError(QObject::tr("DICOM in the colour model %1 cannot be read with this many bits.").arg(model));
    cv::Mat image(stored.size(), stored.type());
    cv::mixChannels(stored, image, {0, 0, 1, 2, 2, 1});
    cv::cvtColor(image, image, cv::COLOR_YCrCb2RGB);
    return image;
}

/// Empty if the file has neither a window nor a table for one.
cv::Mat throughWindow(const DicomItem& item, const cv::Mat1f& values)
{
    const auto centre = item.number(DCM_WindowCenter);
    const double width = item.number(DCM_WindowWidth).value_or(0);
    if (!centre || width <= 0) {
        const DicomItem table = item.item(DCM_VOILUTSequence);
        double lowest = 0;
        cv::minMaxLoc(values, &lowest);
        return table.has(DCM_LUTData)
                   ? LookupTable(table, DCM_LUTDescriptor, tableWords(table, DCM_LUTData), lowest < 0).toBytes(values)
                   : cv::Mat();
    }
    const QString function = item.text(DCM_VOILUTFunction);
    if (function == "SIGMOID") {
        cv::Mat1f power;
        cv::exp((values - *centre) * (-4 / width), power);
        return cv::Mat1b(255 / (1 + power));
    }
    const double span = function == "LINEAR_EXACT" || width <= 1 ? width : width - 1;
    cv::Mat bytes;
    values.convertTo(bytes, CV_8U, 255 / span, (width / 2 - *centre) * 255 / span);
    return bytes;
}

/// Scanners fill what they did not see with values far outside the anatomy's, which would stretch the set's range
/// (PS3.3 C.7.5.1.1.2). These become the anatomy's value that is displayed darkest.
void replacePadding(const DicomItem& file, cv::Mat1f& values, bool isInverted, bool isLegacy)
{
    const auto readLimit = [&](const DcmTagKey& integerTag, const DcmTagKey& floatTag) {
        // The value representation, US or SS, is often the wrong one.
        const bool isSigned = file.integer(DCM_PixelRepresentation) == 1;
        if (!file.has(integerTag))
            return file.number(floatTag);
        const int word = file.integer(integerTag);
        return std::optional<double>(isSigned ? static_cast<qint16>(word) : static_cast<quint16>(word));
    };
    const auto padding = readLimit(DCM_PixelPaddingValue, DCM_FloatPixelPaddingValue);
    if (!padding)
        return;
    const double limit =
        isLegacy ? *padding : readLimit(DCM_PixelPaddingRangeLimit, DCM_FloatPixelPaddingRangeLimit).value_or(*padding);
    const cv::Mat isPadding = (values >= std::min(*padding, limit)) & (values <= std::max(*padding, limit));
    double lowest = 0;
    double highest = 0;
    cv::minMaxLoc(values, &lowest, &highest, nullptr, nullptr, ~isPadding);
    if (isLegacy)
        values.setTo(lowest, isPadding & (values < lowest));
    else
        values.setTo(isInverted ? highest : lowest, isPadding & ((values < lowest) | (values > highest)));
}

Decoded transformGreyValues(const DicomItem& file, qint64 frame, const cv::Mat& stored, bool inverted,
                            const ReadOptions& options)
{
    const DicomItem transform = file.forFrame(frame, DCM_PixelValueTransformationSequence);
    const DicomItem table = transform.item(DCM_ModalityLUTSequence);
    const bool isSigned = file.integer(DCM_PixelRepresentation) == 1;
    const double slope = transform.number(DCM_RescaleSlope).value_or(1);
    const double intercept = transform.number(DCM_RescaleIntercept).value_or(0);
    const double storedTop = std::exp2(std::clamp(file.integer(DCM_BitsStored), 0, 32)) - 1;

    cv::Mat1f values;
    stored.convertTo(values, CV_32F);
    replacePadding(file, values, inverted, options.isLegacy);
    double endsAdded = (isSigned ? -1 : storedTop) * slope + 2 * intercept; // of the range that the values can have
    // Rescaled values have a unit, which the number of stored bits does not change.
    const bool isRescaled = (slope != 1 && slope != 0) || intercept != 0 || file.text(DCM_Modality) == "CT";
    int bitDepth = isRescaled || !file.has(DCM_PixelData)
                       ? 0
                       : getBitDepth(isSigned ? 'i' : 'u', file.integer(DCM_BitsStored, 16));
    if (table.has(DCM_LUTData)) {
        const LookupTable lookup(table, DCM_LUTDescriptor, tableWords(table, DCM_LUTData), isSigned);
        values = lookup.apply(values);
        endsAdded = lookup.white;
        bitDepth = 0;
    } else if (slope != 0) {
        values = values * slope + intercept;
    }

    // The window applies before the inversion (PS3.3 C.7.6.3.1.2), so it must be mirrored onto itself.
    if (options.windowWidth > 0 && !options.isLegacy) {
        endsAdded = 2 * options.windowLevel;
        bitDepth = bitDepth == 8 ? 0 : bitDepth; // 8 stored bits in wider words are windowed too
    }

    cv::Mat bytes =
        options.ownWindow ? throughWindow(file.forFrame(frame, DCM_FrameVOILUTSequence), values) : cv::Mat();
    if (bytes.empty() && stored.depth() == CV_8U && slope == 1 && intercept == 0 && !table.has(DCM_LUTData))
        stored.convertTo(bytes, CV_8U, 255 / std::max(1.0, storedTop));
    if (bytes.empty())
        return {.pixels = inverted ? cv::Mat(endsAdded - values) : cv::Mat(values), .bitDepth = bitDepth};
    return {inverted ? cv::Mat(~bytes) : bytes};
}

} // namespace

std::vector<float> expandSegments(std::span<const std::uint16_t> words)
{
    enum Opcode { Discrete, Linear };
    std::vector<float> values;
    while (words.size() >= 2) {
        const std::size_t length = words[1];
        const std::size_t used = 2 + (words[0] == Discrete ? length : 1);
        if (words[0] > Linear)
            throw UserError(QObject::tr("DICOM palettes with indirect segments cannot be read."));
        if (used > words.size() || (words[0] == Linear && values.empty()) || values.size() + length > 1 << 17)
            throwDamagedFileError("DICOM", QObject::tr("its palette makes no sense"));
        if (words[0] == Discrete) {
            values.insert(values.end(), words.begin() + 2, words.begin() + static_cast<std::ptrdiff_t>(used));
        } else {
            const float start = values.back();
            for (std::size_t step = 1; step <= length; ++step)
                values.push_back(std::round(std::lerp(start, static_cast<float>(words[2]),
                                                      static_cast<float>(step) / static_cast<float>(length))));
        }
        words = words.subspan(used);
    }
    return values;
}

Decoded transformStoredValues(const DicomItem& file, qint64 frame, const cv::Mat& stored, const QString& model,
                              const ReadOptions& options)
{
    if (stored.channels() == 3)
        return {.pixels = asRgb(stored, model), .bitDepth = getBitDepth('u', file.integer(DCM_BitsStored, 16))};
    if (model == "PALETTE COLOR")
        return {throughPalette(file, stored)};
    const bool inverted = model == "MONOCHROME1" || file.text(DCM_PresentationLUTShape) == "INVERSE";
    return transformGreyValues(file, frame, stored, inverted, options);
}

} // namespace biaslens
