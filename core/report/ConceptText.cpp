#include "core/report/ConceptText.h"

#include "core/common/Format.h"
#include "core/report/ShortcutText.h"

#include <QLocale>

#include <numeric>

namespace biaslens {

std::vector<double> computePrevalences(const Dataset& dataset, const Shortcut& shortcut)
{
    std::vector<double> counts(dataset.classes.size());
    std::vector<double> sizes(dataset.classes.size());
    for (int image = 0; image < std::ssize(shortcut.scores); ++image)
        if (shortcut.isMeasured(image)) {
            counts[dataset.images[image].label] += shortcut.groups.imageGroups[image];
            ++sizes[dataset.images[image].label];
        }
    std::ranges::transform(counts, sizes, counts.begin(), std::divides());
    return counts;
}

QString describePrevalence(const Dataset& dataset, const Shortcut& shortcut)
{
    const std::vector<double> prevalences = computePrevalences(dataset, shortcut);
    std::vector<int> labels(prevalences.size());
    std::ranges::iota(labels, 0);
    std::erase_if(labels, [&](int label) { return std::isnan(prevalences[label]); });
    std::ranges::stable_sort(labels, std::greater(), [&](int label) { return prevalences[label]; });
    QStringList parts;
    for (const int label : labels)
        if (labels.size() <= 3 || parts.isEmpty())
            parts += QObject::tr("%1 of “%2” images").arg(formatPercent(prevalences[label]), dataset.classes[label]);
    if (labels.size() > 3)
        parts += QObject::tr("at most %1 of any other class").arg(formatPercent(prevalences[labels[1]]));
    return (shortcut.hasRegion() ? QObject::tr("It is in %1.") : QObject::tr("It supplies %1."))
        .arg(QLocale().createSeparatedList(parts));
}

QString getConceptStatus(const RankedShortcut& entry)
{
    if (entry.isSignal)
        return entry.shortcut->detector->isLikelySign ? QObject::tr("may be a true sign") : QObject::tr("real signal");
    return std::array{QObject::tr("no clear link"), QObject::tr("possible shortcut"), QObject::tr("strong shortcut")}
        .at(std::to_underlying(entry.shortcut->evidence.verdict));
}

QString getConceptAdvice(ConceptType type)
{
    return std::array{
        QObject::tr("BiasLens cannot know whether this is a true sign. Look at its outlined examples: rulers, text, "
                    "markers and "
                    "devices are not."),
        QObject::tr(
            "BiasLens cannot know whether this is a true sign. Look at its outlined examples: the surroundings of a "
            "subject seldom are."),
        QObject::tr(
            "These images form a cluster of their own. Check whether they come from another hospital, device or "
            "group of patients.")}
        .at(std::to_underlying(type));
}

QString describeConceptSearch(const Assessment& assessment)
{
    const Detection& detection = *assessment.detection;
    switch (detection.conceptSearch) {
    case ConceptSearch::NoBackbone:
        return QObject::tr(
            "Objects such as rulers or text, and sources such as hospitals, were not looked for: that takes a "
            "run with the pretrained backbone.");
    case ConceptSearch::SmallImages:
        return QObject::tr("Objects and sources were not looked for, since the images are small.");
    case ConceptSearch::Done:
        break;
    }
    return detection.conceptImageCount == assessment.task->getImageCount()
               ? QString()
               : QObject::tr(
                     "Objects and sources, and the images that go against them, were looked for in a sample of %1 of "
                     "the %2 images.")
                     .arg(formatCount(detection.conceptImageCount), formatCount(assessment.task->getImageCount()));
}

Table createConceptTable(const Findings& findings)
{
    Table table{{QObject::tr("Concept"), QObject::tr("Id"), QObject::tr("Verdict"), QObject::tr("Accuracy alone"),
                 QObject::tr("Where")}};
    for (const RankedShortcut& entry : findings.listByKind(ShortcutKind::Concept)) {
        const Shortcut& shortcut = *entry.shortcut;
        table.rows.push_back({getShortcutName(shortcut.id, findings.detection->conceptNames),
                              QString::fromStdString(shortcut.id), getConceptStatus(entry),
                              formatEstimate(shortcut.evidence.accuracy),
                              describePrevalence(*findings.dataset, shortcut)});
    }
    return table;
}

} // namespace biaslens
