#include "core/findings/ImageSelection.h"

#include <QRandomGenerator>

namespace biaslens {

std::vector<int> filterImages(const Dataset& dataset, const Run& run, ImageFilter filter, int label)
{
    const BiasGroups& groups = *run.groups;
    std::vector<int> indices;
    for (int image = 0; image < std::ssize(dataset.images); ++image) {
        const int trueLabel = dataset.images[image].label;
        const bool hasGroup = image < std::ssize(groups.imageGroups) && groups.imageGroups[image] != notPredicted;
        const bool isConflicting = hasGroup && groups.isConflicting(image, trueLabel);
        const bool isAligned = hasGroup && !isConflicting;
        // A classifier that has not seen an image yet does not exclude it.
        const auto permits = [&](Classifier classifier, bool fallback) {
            const int predicted = getPrediction(run.snapshot.predictions, classifier, image);
            return predicted == notPredicted ? fallback : predicted == trueLabel;
        };
        const bool isBothRight =
            !isConflicting && permits(Classifier::Shortcut, isAligned) && permits(Classifier::Debiased, true);
        const std::array passes{isBothRight, isAligned, isConflicting, true};
        if (passes.at(static_cast<std::size_t>(filter)) && (label == anyClass || label == trueLabel))
            indices.push_back(image);
    }
    return indices;
}

std::optional<int> findDonor(int imageCount, const std::function<bool(int image)>& hasTargetBias, int seed)
{
    const int start = QRandomGenerator(seed).bounded(std::max(1, imageCount));
    for (int offset = 0; offset < imageCount; ++offset)
        if (const int image = (start + offset) % imageCount; hasTargetBias(image))
            return image;
    return std::nullopt;
}

std::vector<int> takeAcrossClasses(const Dataset& dataset, const std::vector<int>& candidates, int count)
{
    std::vector<int> seen(dataset.classes.size());
    std::multimap<int, int> byTurn;
    for (const int index : candidates)
        if (const ImageRecord& image = dataset.images[index]; !image.facts.hasBurnedInText && seen[image.label] < count)
            byTurn.emplace(seen[image.label]++, index);
    std::vector<int> taken;
    for (const auto& [turn, index] : byTurn)
        if (std::ssize(taken) < count)
            taken.push_back(index);
    return taken;
}

} // namespace biaslens
