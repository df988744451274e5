#include "core/dataset/NearDuplicates.h"

#include "core/common/Parallel.h"
#include "core/dataset/DisjointSets.h"
#include "core/dataset/ImageComparison.h"
#include "core/dataset/SignatureSearch.h"
#include "core/dataset/SourceImages.h"
#include "core/imageio/ImageFile.h"
#include "core/imageio/ImageOps.h"

#include <QObject>

namespace biaslens {
namespace {

constexpr float maxSignatureDistance = 5; ///< in levels of 255, as are all tolerances
constexpr int minImageSize = 12;          ///< smaller images resemble each other by chance
constexpr float minContrast = 0.5;        ///< an image with less is blank

struct Tolerance {
    float signatureDistance = 0;
    ComparisonTolerance comparison;
};

bool isLossyFormat(const QString& format)
{
    return format.startsWith("JPEG") || format.startsWith("WebP") || format.startsWith("GIF") ||
           format.contains("lossy");
}

/// Alike images, such as adjacent slices or handwritten digits, usually share a size and a lossless format. Those
/// explain almost no difference, whereas compression explains an absolute one and resampling one that grows with
/// detail.
Tolerance getTolerance(const ImageRecord& first, const ImageRecord& second)
{
    const bool isLossy = isLossyFormat(first.facts.format) || isLossyFormat(second.facts.format);
    if (first.size != second.size)
        return {maxSignatureDistance, {isLossy ? 1.1 : 0.5, 0.35, 10, true}};
    if (!isLossy)
        return {1, {0.5, 0.06, 6}};
    // The more pixels, the less likely that fine detail agrees by chance.
    const double sizeFraction = std::clamp((std::min(first.size.width(), first.size.height()) - 32) / 192.0, 0.0, 1.0);
    return {static_cast<float>(std::lerp(2.5, maxSignatureDistance, sizeFraction)),
            {1.1, std::lerp(0.08, 0.35, sizeFraction), std::lerp(6, 10, sizeFraction), true}};
}

/// Frames, slices or tiles of one source, which are in one cluster in any case.
bool areFromOneSeries(const ImageRecord& first, const ImageRecord& second)
{
    return !first.patient.isEmpty() && first.patient == second.patient && first.size == second.size &&
           first.facts.format == second.facts.format;
}

/// The distinct, non-blank images of a dataset.
struct DistinctImages {
    std::vector<const ImageRecord*> records;
    std::vector<ImageSignature> signatures;
    std::vector<float> contrasts;
    std::vector<int> indexOfImage; ///< for each of the dataset's images; -1 if it is blank
};

DistinctImages listDistinctImages(const Dataset& dataset,
                                  const std::function<ImageSignature(const ImageRecord&)>& getSignature)
{
    DistinctImages distinct;
    distinct.signatures.reserve(dataset.images.size());
    std::vector<std::optional<int>> indexOfCachedImage; // by id
    for (const ImageRecord& image : dataset.images) {
        indexOfCachedImage.resize(std::max<std::size_t>(indexOfCachedImage.size(), image.cachedImageId + 1));
        std::optional<int>& index = indexOfCachedImage[image.cachedImageId];
        if (index) {
            distinct.indexOfImage.push_back(*index);
            continue;
        }
        const ImageSignature signature = getSignature(image);
        const float contrast = signature.computeContrast();
        index =
            distinct.indexOfImage.emplace_back(contrast < minContrast ? -1 : static_cast<int>(distinct.records.size()));
        if (contrast < minContrast)
            continue;
        distinct.records.push_back(&image);
        distinct.signatures.push_back(signature);
        distinct.contrasts.push_back(contrast);
    }
    return distinct;
}

/// Merges the pairs that pass the detailed comparison.
void verifyPairs(std::span<const SignaturePair> pairs, const DistinctImages& distinct, SourceImages& sources,
                 DisjointSets& groups)
{
    std::vector<int> indices;
    for (const SignaturePair& pair : pairs)
        indices.insert(indices.end(), {pair.first, pair.second});
    std::ranges::sort(indices); // array files are fast only when read in order
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
    std::vector<cv::Mat> images(indices.size());
    parallelFor(static_cast<int>(indices.size()), [&](int i) {
        // A file that has become unreadable since it was imported matches nothing.
        captureFileError(
            [&] { images[i] = convertChannels(sources.readDownsampled(*distinct.records[indices[i]]), 1); });
    });

    const auto getImage = [&](int index) { return images[std::ranges::lower_bound(indices, index) - indices.begin()]; };
    std::vector<char> isDuplicate(pairs.size());
    parallelFor(static_cast<int>(pairs.size()), [&](int i) {
        const auto [first, second, distance] = pairs[i];
        isDuplicate[i] =
            !getImage(first).empty() && !getImage(second).empty() &&
            matchWithinTolerance(getImage(first), getImage(second),
                                 getTolerance(*distinct.records[first], *distinct.records[second]).comparison);
    });
    for (const auto [pair, isVerified] : std::views::zip(pairs, isDuplicate))
        if (isVerified)
            groups.merge(pair.first, pair.second);
}

} // namespace

void assignDuplicateGroups(Dataset& dataset, const std::function<ImageSignature(const ImageRecord&)>& getSignature,
                           const Progress& progress)
{
    const QString activity = QObject::tr("Looking for duplicates");
    const DistinctImages distinct = listDistinctImages(dataset, getSignature);
    const auto isCandidate = [&](const SignaturePair& pair) {
        const ImageRecord& first = *distinct.records[pair.first];
        const ImageRecord& second = *distinct.records[pair.second];
        const QSize smallest = first.size.boundedTo(second.size);
        if (std::min(smallest.width(), smallest.height()) < minImageSize)
            return false;
        // Unrelated images are about as far apart as their contrast, however low that is.
        return pair.distance <= 0.3F + 0.4F * distinct.contrasts[pair.first] &&
               pair.distance <= getTolerance(first, second).signatureDistance && !areFromOneSeries(first, second);
    };
    // Any size or format that differs shows against the first image.
    float maxDistance = 0;
    for (const ImageRecord* record : distinct.records)
        maxDistance = std::max(maxDistance, getTolerance(*distinct.records.front(), *record).signatureDistance);
    const auto pairs =
        findNearestPairs(distinct.signatures, maxDistance, isCandidate, [&] { progress(activity, 0, 0); });

    DisjointSets groups(static_cast<int>(distinct.records.size()));
    SourceImages sources(dataset);
    constexpr std::size_t batchSize = 512;
    for (std::size_t start = 0; start < pairs.size(); start += batchSize) {
        progress(activity, static_cast<qint64>(start), std::ssize(pairs));
        verifyPairs(std::span(pairs).subspan(start, std::min(batchSize, pairs.size() - start)), distinct, sources,
                    groups);
    }

    std::vector<int> groupSizes(distinct.records.size());
    for (const int index : distinct.indexOfImage)
        if (index >= 0)
            ++groupSizes[groups.findRoot(index)];
    for (auto&& [image, index] : std::views::zip(dataset.images, distinct.indexOfImage))
        image.duplicateGroup = index >= 0 && groupSizes[groups.findRoot(index)] > 1 ? groups.findRoot(index) + 1 : 0;
}

} // namespace biaslens
