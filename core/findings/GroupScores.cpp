#include "core/findings/GroupScores.h"

#include "core/statistics/Accuracy.h"
#include "core/statistics/Auc.h"
#include "core/statistics/Proportion.h"

#include <QRegularExpression>

namespace biaslens {
namespace {

void addRates(GroupScore& score, const Dataset& dataset, const std::vector<Probabilities>& scores,
              const std::vector<int>& images)
{
    std::vector<double> sensitivities;
    std::vector<double> specificities;
    std::vector<double> areas;
    const int positive = findPositiveClass(dataset);
    for (int label = 0; label < dataset.classes.size(); ++label) {
        if (dataset.classes.size() == 2 && label != positive)
            continue;
        std::array<std::vector<double>, 2> hitsByTruth; // negatives, positives
        std::vector<std::pair<float, bool>> ranked;
        for (const int image : images) {
            if (scores[image].empty())
                continue;
            const bool isPositive = dataset.images[image].label == label;
            hitsByTruth.at(isPositive ? 1 : 0)
                .push_back((findMostLikelyClass(scores[image]) == label) == isPositive ? 1 : 0);
            ranked.emplace_back(scores[image][label], isPositive);
        }
        if (dataset.classes.size() > 2 && hitsByTruth[1].empty())
            continue;
        sensitivities.push_back(computeMean(hitsByTruth[1]));
        specificities.push_back(computeMean(hitsByTruth[0]));
        areas.push_back(computeAuc(ranked));
    }
    score.sensitivity = computeMean(sensitivities);
    score.specificity = computeMean(specificities);
    score.auc = computeMean(areas);
}

} // namespace

int findPositiveClass(const Dataset& dataset)
{
    if (const qsizetype chosen = dataset.classes.indexOf(dataset.positiveClass); chosen >= 0)
        return static_cast<int>(chosen);
    static const QRegularExpression healthy(
        R"(^(normal|benign|na?ev(us|i)|healthy|well|control|neg(ative)?|no|non[ _-]?\w*|no[ _-].*|false)$)",
        QRegularExpression::CaseInsensitiveOption);
    return dataset.classes.value(1).contains(healthy) ? 0 : 1;
}

Estimate estimateScoreAccuracy(const Dataset& dataset, const std::vector<int>& clusterIds,
                               const std::vector<Probabilities>& scores, const std::vector<int>& images)
{
    ProportionMeter meter;
    for (const int image : images)
        if (!scores[image].empty())
            meter.add(clusterIds[image], findMostLikelyClass(scores[image]) == dataset.images[image].label);
    return meter.getEstimate();
}

std::vector<GroupScore> scoreGroups(const Dataset& dataset, const std::vector<int>& clusterIds,
                                    const ColumnGroups& groups, const OutOfSampleScores& scores, Classifier chosen,
                                    const std::vector<ImportedScores>& imported)
{
    std::vector<std::vector<int>> members(groups.names.size());
    for (int image = 0; image < std::ssize(groups.imageGroups); ++image)
        members[groups.imageGroups[image]].push_back(image);
    std::vector<GroupScore> rows;
    QHash<QString, double> accuracies;
    for (int group = 0; group < groups.names.size(); ++group) {
        const auto addRow = [&](GroupScore row, const std::vector<Probabilities>& own, bool decidesOrder, bool hasAuc) {
            row.group = groups.names[group];
            row.accuracy = estimateScoreAccuracy(dataset, clusterIds, own, members[group]);
            if (row.accuracy.imageCount == 0)
                return;
            addRates(row, dataset, own, members[group]);
            row.auc = hasAuc ? row.auc : NAN;
            if (decidesOrder)
                accuracies[row.group] = row.accuracy.fraction;
            rows.push_back(row);
        };
        for (const auto& [classifier, own] : scores)
            addRow({.classifier = classifier}, own, classifier == chosen, true);
        for (const ImportedScores& predictor : imported)
            addRow({.importedName = predictor.name}, predictor.scores, scores.empty() && &predictor == imported.data(),
                   predictor.hasProbabilities);
    }
    std::ranges::stable_sort(rows, {}, [&](const GroupScore& row) { return accuracies.value(row.group); });
    return rows;
}

} // namespace biaslens
