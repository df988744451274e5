#include "core/imageio/IntensityScale.h"

#include "core/imageio/ImageOps.h"

#include <QLocale>
#include <QObject>
#include <opencv2/core.hpp>

#include <map>
#include <ranges>

namespace biaslens {
namespace {

double getFullScale(int bitDepth)
{
    return std::exp2(bitDepth) - 1;
}

/// Files of these depths often hold fewer significant bits without declaring it.
bool isContainerDepth(int bitDepth)
{
    return bitDepth >= 16;
}

/// The lowest and highest value of each of several images.
struct Extremes {
    std::vector<double> lows;
    std::vector<double> highs;

    void append(const Extremes& other, double scale)
    {
        const auto scaled = std::views::transform([scale](double value) { return value * scale; });
        lows.append_range(other.lows | scaled);
        highs.append_range(other.highs | scaled);
    }

    // Both ignore the most extreme 1% of the images, so that an outlier does not compress all others.
    double low() const { return selectRank(lows, lows.size() / 100); }
    double high() const { return selectRank(highs, highs.size() - 1 - highs.size() / 100); }

    static double selectRank(std::vector<double> values, std::size_t rank)
    {
        std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
        return values[rank];
    }
};

/// The full scale of the usual bit depth (1 stands for floats up to 1) that holds `high`, and brings it closest to
/// `referenceFraction`. Empty if none holds it.
std::optional<double> inferFullScale(double high, double referenceFraction)
{
    std::optional<double> best;
    const auto mismatch = [&](double fullScale) { return std::abs(std::log(high / fullScale / referenceFraction)); };
    for (const int bitDepth : {1, 8, 10, 12, 14, 16})
        if (const double fullScale = getFullScale(bitDepth);
            high <= fullScale && (!best || mismatch(fullScale) < mismatch(*best)))
            best = fullScale;
    return best;
}

bool areManyNearlyBlack(const Extremes& images, double low, double high)
{
    return Extremes::selectRank(images.highs, (images.highs.size() - 1) - images.highs.size() * 4 / 5) <
           std::lerp(low, high, 0.1);
}

QString describeBitDepth(int bitDepth)
{
    return bitDepth == 0 ? QObject::tr("calibrated values") : QObject::tr("%1 bits").arg(bitDepth);
}

QString describeRanges(const std::vector<DepthRange>& ranges)
{
    QStringList entries;
    for (const DepthRange& range : ranges)
        entries += QObject::tr("%1 (%2 to %3)")
                       .arg(describeBitDepth(range.bitDepth), QLocale().toString(range.low, 'g', 5),
                            QLocale().toString(range.high, 'g', 5));
    return entries.join(", ");
}

/// Fills `depthRanges` and the fractions.
LearnedScale learnDepthRanges(const std::map<int, Extremes>& byDepth)
{
    const bool hasEightBit = byDepth.contains(8);
    std::map<int, double> fullScales;
    Extremes fractions;
    // In ascending order, so that declared depths are the reference for containers.
    for (const auto& [bitDepth, extremes] : byDepth) {
        if (bitDepth == 0 || (hasEightBit && extremes.low() < 0))
            continue;
        const std::optional<double> fullScale =
            isContainerDepth(bitDepth) ? inferFullScale(extremes.high(), fullScales.empty() ? 1 : fractions.high())
                                       : getFullScale(bitDepth);
        if (!fullScale)
            continue;
        fullScales[bitDepth] = *fullScale;
        fractions.append(extremes, 1 / *fullScale);
    }

    LearnedScale learned;
    IntensityRange& scale = learned.range;
    if (!fullScales.empty()) {
        // 8-bit images are never stretched, so neither are the images beside them.
        scale.lowFraction = hasEightBit ? 0 : fractions.low();
        scale.highFraction = hasEightBit ? 1 : fractions.high();
    }
    bool isNearlyBlack = false;
    for (const auto& [bitDepth, extremes] : byDepth) {
        DepthRange range{bitDepth, extremes.low(), extremes.high()};
        if (fullScales.contains(bitDepth) && byDepth.size() > 1)
            range = {bitDepth, scale.lowFraction * fullScales[bitDepth], scale.highFraction * fullScales[bitDepth]};
        scale.depthRanges.push_back(bitDepth == 8 ? DepthRange{8, 0, UINT8_MAX} : range);
        isNearlyBlack = isNearlyBlack || (bitDepth != 8 && areManyNearlyBlack(extremes, range.low, range.high));
    }
    // Signed values, and floats beyond 1, may have a unit, which an unsigned integer image does not share.
    if (scale.lowFraction < 0 || (fullScales.size() == 1 && fullScales.contains(32) && fullScales[32] > 1))
        scale.lowFraction = scale.highFraction = 0;
    if (isNearlyBlack)
        learned.notes += QObject::tr("Many images are nearly black in the set's range. If the files' units "
                                     "differ, as in MRI, import them each in its own window (--own-window).");
    if (byDepth.size() > std::max<std::size_t>(1, fullScales.size()))
        learned.notes += QObject::tr("The files' values have no common scale, so a difference in brightness between "
                                     "these kinds may come from the import: %1.")
                             .arg(describeRanges(scale.depthRanges));
    else if (byDepth.size() > 1)
        learned.notes += QObject::tr("Files of different bit depths share one scale from black to white: %1.")
                             .arg(describeRanges(scale.depthRanges));
    return learned;
}

const DepthRange* findLearnedRange(const IntensityRange& scale, int bitDepth)
{
    const auto found = std::ranges::find(scale.depthRanges, bitDepth, &DepthRange::bitDepth);
    return found == scale.depthRanges.end() ? nullptr : &*found;
}

} // namespace

ValueSummary summarizeValues(const cv::Mat& image, int bitDepth)
{
    if (image.depth() == CV_8U)
        return {};
    const IntensityRange range = computeRange(image);
    return {bitDepth, range.low, range.high, cv::mean(image.reshape(1))[0]};
}

LearnedScale learnIntensityScale(std::span<const ValueSummary> images, const ReadOptions& options)
{
    std::map<int, Extremes> byDepth;
    for (const ValueSummary& image : images) {
        byDepth[image.bitDepth].lows.push_back(image.low);
        byDepth[image.bitDepth].highs.push_back(image.high);
    }
    const auto mainDepth = std::ranges::max_element(
        byDepth, {}, [](const auto& entry) { return entry.first == 8 ? 0 : entry.second.lows.size(); });
    if (mainDepth == byDepth.end() || mainDepth->first == 8)
        return {{.depthRanges = {{8, 0, UINT8_MAX}}, .highFraction = 1}};

    if (options.windowWidth > 0) {
        IntensityRange window{.low = options.windowLevel - options.windowWidth / 2,
                              .high = options.windowLevel + options.windowWidth / 2,
                              .isWindow = true};
        for (const int bitDepth : std::views::keys(byDepth))
            window.depthRanges.push_back(bitDepth == 8 ? DepthRange{8, 0, UINT8_MAX}
                                                       : DepthRange{bitDepth, window.low, window.high});
        return {window};
    }
    LearnedScale learned = learnDepthRanges(byDepth);
    const DepthRange mainRange = getDepthRange(learned.range, mainDepth->first);
    learned.range.low = mainRange.low;
    learned.range.high = mainRange.high;
    return learned;
}

std::expected<DepthRange, QString> findRangeForNewImage(const IntensityRange& scale, const ValueSummary& image)
{
    if (scale.depthRanges.empty() && scale.high <= scale.low) // a legacy project of 8-bit images
        return findRangeForNewImage(learnIntensityScale({}, {}).range, image);
    const DepthRange range = getDepthRange(scale, image.bitDepth);
    if (scale.depthRanges.empty() || (scale.isWindow && image.bitDepth != 8))
        return range;

    const bool isLearned = findLearnedRange(scale, image.bitDepth);
    const bool hasFullScale = image.bitDepth > 0 && image.bitDepth <= 16 && scale.highFraction > scale.lowFraction;
    // Both indicate another number of significant bits in the container than the range assumes.
    const bool isSaturated = image.mean > 2 * range.high - range.low;
    const bool hasUnusedBits = !isLearned && image.high > 0 && image.high <= getFullScale(12);
    if ((isLearned || hasFullScale) && !(isContainerDepth(image.bitDepth) && (isSaturated || hasUnusedBits)))
        return range;
    return std::unexpected(
        QObject::tr("Its values, %1, cannot be mapped to those of the training images: %2. Convert it "
                    "as they were converted.")
            .arg(describeRanges({{image.bitDepth, image.low, image.high}}), describeRanges(scale.depthRanges)));
}

DepthRange getDepthRange(const IntensityRange& scale, int bitDepth)
{
    if (const DepthRange* learned = findLearnedRange(scale, bitDepth))
        return *learned;
    if (scale.highFraction > scale.lowFraction)
        return {bitDepth, scale.lowFraction * getFullScale(bitDepth), scale.highFraction * getFullScale(bitDepth)};
    return bitDepth == 8 ? DepthRange{8, 0, UINT8_MAX} : DepthRange{bitDepth, scale.low, scale.high};
}

cv::Mat applyIntensityScale(const cv::Mat& image, const IntensityRange& scale, int bitDepth)
{
    if (scale.depthRanges.empty())
        return toEightBit(image, scale);
    const DepthRange range = getDepthRange(scale, bitDepth);
    return mapToEightBit(image, range.low, range.high);
}

} // namespace biaslens
