#include "core/cues/CueDetector.h"

#include "core/common/Parallel.h"
#include "core/cues/ColumnDetector.h"
#include "core/cues/CueMasks.h"
#include "core/cues/FeatureCells.h"
#include "core/discovery/CellClassifier.h"
#include "core/statistics/Folds.h"

#include <numeric>

namespace biaslens {
namespace {

constexpr int cueSampleSize = 6000;

ImageMeasurements computeMedians(const std::vector<const ImageMeasurements*>& images)
{
    const auto median = [&](const auto& getValue) {
        std::vector<float> values(images.size());
        std::ranges::transform(images, values.begin(),
                               [&](const auto* image) { return static_cast<float>(getValue(*image)); });
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        return values.empty() ? 0 : *middle;
    };
    ImageMeasurements medians;
    for (int i = 0; i < 3; ++i) {
        medians.colour[i] = median([i](const auto& image) { return image.colour[i]; });
        medians.border[i] = median([i](const auto& image) { return image.border[i]; });
    }
    for (const auto member : {&Detail::sharpness, &Detail::noise, &Detail::coarseNoise})
        medians.detail.*member = median([member](const auto& image) { return image.detail.*member; });
    medians.brightness = median([](const auto& image) { return image.brightness; });
    medians.contrast = median([](const auto& image) { return image.contrast; });
    medians.size = cv::Size2f(median([](const auto& image) { return image.size.width; }),
                              median([](const auto& image) { return image.size.height; }));
    return medians;
}

ClassContrast computeContrast(const Task& task, const std::vector<ImageMeasurements>& measurements, int label)
{
    std::vector<const ImageMeasurements*> members;
    std::vector<const ImageMeasurements*> rest;
    for (int image = 0; image < task.getImageCount(); ++image)
        (task.labels[image] == label ? members : rest).push_back(&measurements[image]);
    return {computeMedians(members), computeMedians(rest)};
}

/// White noise adds as much power at a coarser scale as at the finest; an image's own detail adds several times more.
bool differsByWhiteNoise(const Task& task, const std::vector<ImageMeasurements>& measurements,
                         const std::vector<int>& markedClasses)
{
    std::vector<std::vector<const ImageMeasurements*>> classes(task.classCount);
    for (int image = 0; image < task.getImageCount(); ++image)
        classes[task.labels[image]].push_back(&measurements[image]);
    std::vector<float> levels(classes.size());
    std::ranges::transform(classes, levels.begin(),
                           [](const auto& members) { return computeMedians(members).detail.noise; });
    // A marked class is the one that was altered.
    if (!markedClasses.empty() &&
        levels[markedClasses.front()] <
            computeContrast(task, measurements, markedClasses.front()).restMedians.detail.noise)
        return false;
    const ClassContrast noisiest =
        computeContrast(task, measurements, static_cast<int>(std::ranges::max_element(levels) - levels.begin()));
    const auto computeAddedPower = [&](float Detail::* member) {
        return std::pow(noisiest.classMedians.detail.*member, 2) - std::pow(noisiest.restMedians.detail.*member, 2);
    };
    return computeAddedPower(&Detail::coarseNoise) <
           (markedClasses.empty() ? 1.8 : 4) * computeAddedPower(&Detail::noise);
}

/// Whether a class differs from the rest by far more in chromaticity than a change of exposure would cause.
bool differsInHue(const ClassContrast& contrast)
{
    const auto getChromaticity = [](const cv::Vec3f& colour) { return colour / (cv::sum(colour)[0] + 1); };
    return cv::norm(getChromaticity(contrast.classMedians.colour) - getChromaticity(contrast.restMedians.colour)) > 0.1;
}

} // namespace

void CueDetector::forEachImage(std::span<const int> indices, const DetectionProgress& progress,
                               const std::function<void(int position, const cv::Mat& image)>& work) const
{
    constexpr int chunkSize = 512;
    for (int start = 0; start < std::ssize(indices); start += chunkSize) {
        progress(start, std::ssize(indices));
        const auto images =
            m_loadImages(indices.subspan(start, std::min<std::size_t>(chunkSize, indices.size() - start)));
        parallelFor(static_cast<int>(images.size()), [&](int i) { work(start + i, images[i]); });
    }
}

RegionSearch CueDetector::searchRegions(const Task& task, const std::vector<int>& sample,
                                        const DetectionProgress& progress) const
{
    const int thumbnailSize = std::clamp(task.nativeSize, 8, task.classCount > 100 ? 32 : 64);
    std::vector<cv::Mat1b> thumbnails(sample.size());
    forEachImage(sample, progress, [&](int i, const cv::Mat& image) {
        thumbnails[i] = createGreyThumbnail(image, {thumbnailSize, thumbnailSize});
    });
    return {task, sample, thumbnails};
}

void CueDetector::measureImages(const Task& task, const RegionSearch& search, const DetectionProgress& progress)
{
    std::array<Region, foldCount> regions;
    for (int fold = 0; fold < foldCount; ++fold)
        regions.at(fold) = search.findRegionWithoutFold(fold);
    m_statistics.region = regions.front();
    m_statistics.regionMap = search.computeDifferenceMap(CandidatePrediction::unmarkedClass);

    std::vector<int> indices(task.labels.size());
    std::ranges::iota(indices, 0);
    m_measurements.resize(indices.size());
    m_regionFeatures.assign(foldCount, std::vector<cv::Vec3f>(indices.size()));
    forEachImage(indices, progress, [&](int index, const cv::Mat& image) {
        addSourceFacts(m_measurements[index] = measureImage(image), m_dataset.images[index], m_dataset.range);
        const cv::Mat1b thumbnail = createGreyThumbnail(image, m_statistics.regionMap.size());
        for (int fold = 0; fold < foldCount; ++fold)
            m_regionFeatures[fold][index] = regions.at(fold).computeFeatures(thumbnail);
    });
}

Candidate CueDetector::createCandidate(const Task& task, Cue cue, const std::vector<int>& sample)
{
    std::vector<cv::Vec3f> features = m_regionFeatures.front();
    if (cue != Cue::Region)
        std::ranges::transform(m_measurements, features.begin(),
                               [cue](const ImageMeasurements& image) { return computeFeatures(cue, image); });
    m_statistics.spreads.at(cue) = computeSpread(features, sample);

    Candidate candidate;
    if (cue == Cue::Format) {
        std::vector<QString> formats(task.labels.size());
        std::ranges::transform(std::span(m_dataset.images).first(formats.size()), formats.begin(),
                               [](const ImageRecord& image) { return image.facts.format; });
        candidate = createCategoricalCandidate(task, ColumnGroups(formats));
    } else {
        candidate = classifyByCells(task, [&](int fold) {
            return assignFeatureCells(cue == Cue::Region ? m_regionFeatures[fold] : features, task, sample, fold);
        });
    }
    if (cue != Cue::Format && cue != Cue::Colour && cue != Cue::Region) // the others have a natural scale
        std::ranges::transform(features, candidate.shortcut.scores.begin(),
                               [](const cv::Vec3f& values) { return values[0]; });
    candidate.shortcut.id = getKey(cue);
    candidate.shortcut.cue = cue;
    candidate.shortcut.probeType = findProbeType(cue);
    return candidate;
}

std::vector<Candidate> CueDetector::detect(const Task& task, const ShortcutEvaluator&,
                                           const DetectionProgress& progress)
{
    const std::vector<int> sample = sampleByClass(task, cueSampleSize);
    const RegionSearch search = searchRegions(task, sample, progress);
    measureImages(task, search, progress);

    for (const Cue cue : measuredCues)
        m_statistics.spreads[cue] = {};
    std::vector<Candidate> candidates(measuredCues.size());
    parallelFor(measuredCues.size(), [&](int job) {
        const std::size_t index = measuredCues.size() - 1 - job; // the slowest first
        candidates[index] = createCandidate(task, measuredCues.at(index), sample);
    });
    const auto getCandidate = [&](Cue cue) -> Candidate& { return candidates[std::to_underlying(cue)]; };

    getCandidate(Cue::Region).shortcut.mask = createRegionMask(m_statistics.regionMap, m_statistics.region.box);
    Shortcut& border = getCandidate(Cue::Border).shortcut;
    const std::vector<int>& framedClasses = border.evidence.markedClasses;
    border.mask = createBorderMask(search.computeDifferenceMap(
        framedClasses.empty() ? CandidatePrediction::unmarkedClass : framedClasses.front()));
    for (const Candidate& candidate : candidates)
        for (const int label : task.classCount == 2 ? std::vector{0, 1} : candidate.shortcut.evidence.markedClasses)
            if (!m_statistics.contrasts.contains(label))
                m_statistics.contrasts[label] = computeContrast(task, m_measurements, label);
    // Blur also removes noise, and noise also raises sharpness.
    if (differsByWhiteNoise(task, m_measurements, getCandidate(Cue::Noise).shortcut.evidence.markedClasses))
        std::swap(getCandidate(Cue::Noise), getCandidate(Cue::Sharpness));
    // Two hues usually differ in brightness too.
    const std::vector<int>& colouredClasses = getCandidate(Cue::Colour).shortcut.evidence.markedClasses;
    if (differsInHue(computeContrast(task, m_measurements, colouredClasses.empty() ? 0 : colouredClasses.front())))
        std::swap(getCandidate(Cue::Colour), getCandidate(Cue::Brightness));
    return candidates;
}

} // namespace biaslens
