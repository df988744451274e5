#include "core/workflow/Exports.h"

#include "core/common/Format.h"
#include "core/common/Shuffle.h"
#include "core/common/UserError.h"
#include "core/report/ShortcutText.h"
#include "core/workflow/StudyFindings.h"

#include <numeric>
#include <ranges>

namespace biaslens {
namespace {

/// Image indices by group, then by label.
using PairMembers = std::map<int, std::map<int, std::vector<int>>>;

PairMembers listPairMembers(const Findings& findings)
{
    if (findings.conflicting.empty())
        throw UserError(findings.targets.front().needsDebiasing() ||
                                findings.targets.front().shortcut->evidence.verdict != Verdict::None
                            ? QObject::tr("No image goes against the shortcut, so no weighting can undo it. Export "
                                          "perturbed copies instead.")
                            : QObject::tr("No shortcut was found in the images, so there is nothing to balance. To "
                                          "balance a column, call it a bias first."));
    PairMembers members;
    for (int image = 0; image < findings.task->getImageCount(); ++image)
        if (std::ranges::all_of(findings.targets,
                                [image](const TargetShortcut& target) { return target.shortcut->isMeasured(image); }))
            members[findings.groups.imageGroups[image]][findings.task->labels[image]].push_back(image);
    return members;
}

QString getSuggestedClassName(const Findings& findings, int image)
{
    const std::optional<int> label = findings.groups.findSuggestedClass(image);
    return label ? findings.dataset->classes[*label] : "another class";
}

const QStringList imageHeader{"file", "label", "shortcut_says", "split", "patient"};

QStringList createImageRow(const Findings& findings, int index)
{
    const ImageRecord& image = findings.dataset->images[index];
    return {image.file, findings.dataset->classes[image.label], getSuggestedClassName(findings, index),
            image.split == Split::Validation ? "val" : "train", image.patient};
}

/// No selection or weighting can balance a group that lacks a class.
QStringList describeMissingPairs(const Findings& findings, const PairMembers& members)
{
    const qsizetype pairCount = std::ssize(members) * findings.task->classCount;
    qsizetype missingCount = pairCount;
    for (const auto& [group, byLabel] : members)
        missingCount -= std::ssize(byLabel);
    if (missingCount == 0)
        return {};
    return {QObject::tr("%1 of the %2 combinations of class and shortcut group have no image, so %3 still says "
                        "something about the label.")
                .arg(formatCount(missingCount), formatCount(pairCount), listTargetPhrases(findings))};
}

QStringList describeUnmeasuredImages(const Findings& findings)
{
    const bool hasConceptTarget = std::ranges::any_of(
        findings.targets, [](const TargetShortcut& target) { return target.shortcut->detector != nullptr; });
    if (!hasConceptTarget || findings.detection->conceptImageCount == findings.task->getImageCount())
        return {};
    return {QObject::tr("Only the sample of %1 images on which concepts were measured is exported.")
                .arg(formatCount(findings.detection->conceptImageCount))};
}

/// A subset falls short where a class is left with few images, or with under half of its former proportion.
QStringList describeDepletedClasses(const Findings& findings, const std::vector<int>& subset)
{
    const Task& task = *findings.task;
    const std::vector<int> sizes = task.countClassSizes();
    std::vector<int> keptSizes(task.classCount);
    for (const int image : subset)
        ++keptSizes[task.labels[image]];
    QStringList depleted;
    for (int label = 0; label < task.classCount; ++label)
        if (keptSizes[label] < std::min(sizes[label], minClusterCount) ||
            2.0 * keptSizes[label] / static_cast<double>(subset.size()) <
                std::min(1.0 * sizes[label] / task.getImageCount(), 1.0 / task.classCount))
            depleted +=
                QObject::tr("%1 of %2 “%3” images")
                    .arg(formatCount(keptSizes[label]), formatCount(sizes[label]), findings.dataset->classes[label]);
    if (depleted.isEmpty())
        return {};
    return {
        QObject::tr(
            "Too few images go against the shortcut, so the subset keeps only %1. Exported weights keep every image.")
            .arg(depleted.mid(0, 10).join(", "))};
}

} // namespace

QStringList exportWeights(const Study& study, const QString& path, const Progress& progress)
{
    const auto findings = getFindings(study, progress);
    const Task& task = *findings->task;
    const std::vector<int> classSizes = task.countClassSizes();
    const PairMembers members = listPairMembers(*findings);
    std::vector<double> weights(task.labels.size());
    for (const auto& [group, byLabel] : members) {
        const auto groupSize =
            static_cast<double>(std::ranges::distance(byLabel | std::views::values | std::views::join));
        for (const auto& [label, images] : byLabel)
            for (const int image : images)
                weights[image] = groupSize * classSizes[label] / static_cast<double>(images.size());
    }
    const double mean = std::reduce(weights.begin(), weights.end()) /
                        static_cast<double>(std::ranges::count_if(weights, [](double weight) { return weight > 0; }));
    Table table{imageHeader + QStringList{"weight"}};
    for (int image = 0; image < task.getImageCount(); ++image)
        if (weights[image] > 0)
            table.rows.push_back(createImageRow(*findings, image) << QString::number(weights[image] / mean, 'g', 6));
    writeTable(path, table);
    QStringList warnings = describeMissingPairs(*findings, members) + describeUnmeasuredImages(*findings);
    if (findings->conflicting.size() < minClusterCount)
        warnings +=
            QObject::tr("The weights rest on few images that go against the shortcut: %1. A model may memorize them.")
                .arg(findings->conflicting.size());
    return warnings;
}

QStringList exportBalancedSubset(const Study& study, const QString& path, const Progress& progress)
{
    const auto findings = getFindings(study, progress);
    PairMembers members = listPairMembers(*findings);
    QRandomGenerator generator(0);
    std::vector<int> subset;
    for (auto& [group, byLabel] : members) {
        // The lower median, so that one nearly absent label does not empty the group.
        std::vector<std::size_t> sizes(study.dataset->classes.size());
        for (const auto& [label, images] : byLabel)
            sizes[label] = images.size();
        std::ranges::sort(sizes);
        for (auto& [label, images] : byLabel) {
            shuffleWith(generator, images);
            std::copy_n(images.begin(), std::min(images.size(), sizes[(sizes.size() - 1) / 2]),
                        std::back_inserter(subset));
        }
    }
    if (subset.empty())
        throw UserError(
            QObject::tr("Too few images go against the shortcut for a balanced subset. Export weights instead."));
    std::ranges::sort(subset);
    Table table{imageHeader};
    for (const int image : subset)
        table.rows.push_back(createImageRow(*findings, image));
    writeTable(path, table);
    return describeDepletedClasses(*findings, subset) + describeMissingPairs(*findings, members) +
           describeUnmeasuredImages(*findings);
}

QStringList exportConflicting(const Study& study, const QString& path, const Progress& progress)
{
    const auto findings = getFindings(study, progress);
    const Dataset& dataset = *study.dataset;
    Table table{{"rank", "file", "label", "shortcut_says", "support_for_label"}};
    for (const auto& [classifier, scores] : findings->run->scores)
        table.header += QString::fromStdString(getKey(classifier)) + "_says";
    for (const int image : findings->conflicting) {
        QStringList row{QString::number(table.rows.size() + 1), dataset.images[image].file,
                        dataset.classes[dataset.images[image].label], getSuggestedClassName(*findings, image),
                        QString::number(findings->getLabelSupport(image), 'f', 4)};
        for (const auto& [classifier, scores] : findings->run->scores)
            row += scores[image].empty() ? QString() : dataset.classes[findMostLikelyClass(scores[image])];
        table.rows.push_back(row);
    }
    writeTable(path, table);
    return table.rows.empty()
               ? QStringList{QObject::tr(
                     "The table is empty: no shortcut was found in the images, or no image goes against it.")}
               : QStringList();
}

QStringList exportShortcutScores(const Study& study, const QString& path, const Progress& progress)
{
    const Findings assessment = getFindingsWithoutScores(study, progress);
    Table table{{"file"}};
    for (const RankedShortcut& entry : assessment.ranking)
        table.header += QString::fromStdString(entry.shortcut->id);
    for (int image = 0; image < assessment.task->getImageCount(); ++image) {
        QStringList& row = table.rows.emplace_back(study.dataset->images[image].file);
        for (const RankedShortcut& entry : assessment.ranking)
            row +=
                entry.shortcut->isMeasured(image) ? QString::number(entry.shortcut->scores[image], 'g', 6) : QString();
    }
    writeTable(path, table);
    return {};
}

} // namespace biaslens
