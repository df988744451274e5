#include "core/report/FindingsText.h"

#include "core/common/Format.h"
#include "core/cues/ColumnDetector.h"
#include "core/report/ConceptText.h"
#include "core/report/ShortcutText.h"

namespace biaslens {
namespace {

QString describeBasis(const Findings& findings)
{
    const Task& task = *findings.task;
    if (task.getClusterCount() == task.getImageCount())
        return QObject::tr("%1 images").arg(formatCount(task.getImageCount()));
    return (findings.dataset->patientCount > 0 ? QObject::tr("%1 images (from %2 patients)")
                                               : QObject::tr("%1 images (in %2 independent groups)"))
        .arg(formatCount(task.getImageCount()), formatCount(task.getClusterCount()));
}

QString describePatients(const Dataset& dataset)
{
    return dataset.patientCount > 0 ? QString()
                                    : QObject::tr("No patients are known, so the split is not by patient. If a patient "
                                                  "has several images, these figures are too optimistic.");
}

QString describeConflicts(const Findings& findings)
{
    if (findings.conflicting.empty())
        return {};
    QString text =
        QObject::tr("Of the %1, %2 go against %3.")
            .arg(describeBasis(findings), formatCount(std::ssize(findings.conflicting)), listTargetPhrases(findings));
    const auto& accuracies = findings.run->conflictingAccuracies;
    const bool suggestsCrossValidation = !accuracies.empty() && accuracies.begin()->second.hasTooFewClusters() &&
                                         !findings.run->isCrossValidated &&
                                         findings.conflicting.size() >= minClusterCount;
    return joinSentences(
        {text, describeConflictingAccuracy(findings),
         suggestsCrossValidation ? QObject::tr("Cross-validation would test all of them.") : QString()});
}

QString describeColumns(const Findings& findings)
{
    const std::vector<RankedShortcut> columns = findings.listByKind(ShortcutKind::Column);
    const QStringList unexplained = listUnexplainedColumns(findings);
    QStringList sentences;
    QStringList related;
    for (const RankedShortcut& column : columns) {
        const QString name = parseColumnId(column.shortcut->id).value_or(QString());
        if (unexplained.value(0) == name)
            sentences << (column.shortcut == findings.leading ? QString()
                                                              : describeAccuracy(findings, *column.shortcut))
                      << QObject::tr("No measured cue accounts for that. If the images show it, a model can use it: "
                                     "call the column a bias to train against it.");
        else if (related.size() < 2 && column.strength >= std::max(0.05, columns.front().strength / 2))
            related += QLocale().quoteString(name);
    }
    if (!related.isEmpty())
        sentences += QObject::tr("Columns that follow both the label and the shortcut: %1.").arg(related.join(", "));
    return joinSentences(sentences);
}

QString describeSignal(const Findings& findings)
{
    QStringList names;
    for (const RankedShortcut& entry : findings.ranking)
        if (entry.isSignal && !(entry.shortcut->detector && entry.shortcut->detector->isLikelySign))
            names += getShortcutPhrase(entry.shortcut->id, findings.detection->conceptNames);
    return names.isEmpty() ? QString()
                           : QObject::tr("Set aside as real signal, or as its echo: %1.").arg(names.join(", "));
}

/// The leading shortcut, and the independent ones that were found with it.
ShortcutList listHeadlineShortcuts(const Assessment& assessment)
{
    return assessment.verdict == Verdict::Strong ? selectIndependentCues(*assessment.task, assessment.ranking)
                                                 : ShortcutList{assessment.leading};
}

/// Such as "“normal” images that resemble “tumour” images in colour", for the rarest bias-conflicting pairs.
QStringList listMissingPairs(const Findings& findings, const Shortcut& shortcut)
{
    const Dataset& dataset = *findings.dataset;
    const Task& task = *findings.task;
    std::map<int, int> groupExamples;
    std::map<std::pair<int, int>, int> pairCounts;
    for (int image = 0; image < task.getImageCount(); ++image) {
        groupExamples.try_emplace(shortcut.groups.imageGroups[image], image);
        ++pairCounts[{shortcut.groups.imageGroups[image], task.labels[image]}];
    }
    const std::optional<QString> column = parseColumnId(shortcut.id);
    const ColumnGroups values = column ? groupByPrintableValues(dataset, findColumn(dataset, *column)) : ColumnGroups();
    std::multimap<int, QString> pairs;
    for (const auto& [group, image] : groupExamples)
        for (int label = 0; label < task.classCount && pairs.size() < 1000; ++label) {
            if (shortcut.groups.isAligned(group, label))
                continue;
            const std::optional<int> suggested = shortcut.groups.findSuggestedClass(image);
            const QString& name = dataset.classes[label];
            const QString phrase = getShortcutPhrase(shortcut.id, findings.detection->conceptNames);
            pairs.emplace(
                pairCounts[{group, label}],
                shortcut.detector
                    ? (group == 1 ? QObject::tr("“%1” images with %2") : QObject::tr("“%1” images without %2"))
                          .arg(name, phrase)
                : !values.names.isEmpty()
                    ? QObject::tr("“%1” images with %2 = %3")
                          .arg(name, column.value_or(QString()), values.names[values.imageGroups[image]])
                : suggested ? QObject::tr("“%1” images that match “%2” images in %3")
                                  .arg(name, dataset.classes[*suggested], phrase)
                            : QObject::tr("“%1” images that match the other classes in %2").arg(name, phrase));
        }
    QStringList rarest;
    for (const auto& [count, text] : pairs)
        if (rarest.size() < 4)
            rarest += text;
    return rarest;
}

} // namespace

QString joinSentences(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString getVerdictHeadline(const Assessment& assessment)
{
    if (assessment.gap == DataGap::TooFewClusters)
        return QObject::tr("These data cannot answer the question");
    std::vector<std::string> ids;
    for (const auto& shortcut : listHeadlineShortcuts(assessment))
        ids.push_back(shortcut->id);
    const QString names = listShortcutPhrases(ids, assessment.detection->conceptNames);
    return std::array{
        QObject::tr("No shortcut found"), QObject::tr("A possible shortcut: %1").arg(names),
        (ids.size() > 1 ? QObject::tr("Strong shortcuts: %1") : QObject::tr("A strong shortcut: %1")).arg(names)}
        .at(static_cast<std::size_t>(assessment.verdict));
}

QStringList listUnexplainedColumns(const Assessment& assessment)
{
    double cueAccuracy = 0;
    for (const RankedShortcut& entry : assessment.ranking)
        if (entry.shortcut->kind != ShortcutKind::Column)
            cueAccuracy = std::max(cueAccuracy, entry.shortcut->evidence.getNormalizedAccuracy());
    QStringList names;
    for (const RankedShortcut& entry : assessment.ranking) {
        const Shortcut& shortcut = *entry.shortcut;
        if (const auto name = parseColumnId(shortcut.id);
            name && !entry.isSignal && shortcut.evidence.verdict == Verdict::Possible &&
            shortcut.evidence.getNormalizedAccuracy() >= cueAccuracy + 0.1 &&
            !std::ranges::contains(assessment.listTargetIds(), shortcut.id))
            names += *name;
    }
    return names;
}

QString describeDataGap(const Findings& findings)
{
    const QString targets = listTargetPhrases(findings);
    switch (findings.gap) {
    case DataGap::TooFewClusters:
        return QObject::tr("With %1, there are too few to tell a shortcut from luck.").arg(describeBasis(findings));
    case DataGap::TooFewToTrain:
        return QObject::tr("These data cannot answer whether a model needs %1. Training patients (or images, without "
                           "ids) that go against it: %2. Training against it takes at least %3.")
            .arg(targets, formatCount(findings.conflictCounts.trainClusterCount), formatCount(minTrainConflictCount));
    case DataGap::TooFewToValidate:
        return QObject::tr("These data cannot answer whether a model needs %1. Held-out patients (or images, without "
                           "ids) that go against it: %2. Testing a classifier takes at least %3.")
            .arg(targets, formatCount(findings.conflictCounts.validationClusterCount),
                 formatCount(minValidationConflictCount));
    case DataGap::None:
        break;
    }
    return {};
}

QString describeDataToCollect(const Findings& findings)
{
    if (findings.gap == DataGap::None)
        return {};
    if (findings.gap == DataGap::TooFewClusters)
        return QObject::tr("Collect images from at least %1 patients.").arg(minClusterCount);
    QStringList pairs;
    for (const TargetShortcut& target : findings.targets)
        pairs += listMissingPairs(findings, *target.shortcut);
    return QObject::tr("Collect images that break the link, from some dozens of patients each: %1.")
        .arg(pairs.join("; "));
}

QString describeConflictingAccuracy(const Findings& findings)
{
    QStringList accuracies;
    Estimate sample;
    for (const Classifier classifier : {Classifier::Ordinary, Classifier::Debiased})
        if (const auto found = findings.run->conflictingAccuracies.find(classifier);
            found != findings.run->conflictingAccuracies.end()) {
            sample = found->second;
            accuracies +=
                (classifier == Classifier::Ordinary ? QObject::tr("the ordinary classifier gets %1 right (%2)")
                                                    : QObject::tr("the debiased one gets %1 right (%2)"))
                    .arg(formatPercent(sample.fraction, 1), formatInterval(sample));
        }
    if (sample.imageCount == 0)
        return {};
    const QString targets = listTargetPhrases(findings);
    const QString results = QLocale().createSeparatedList(accuracies);
    if (findings.run->isCrossValidated)
        return QObject::tr("Cross-validated on the %1 images that go against %2, %3.")
            .arg(formatCount(sample.imageCount), targets, results);
    return QObject::tr("Of the %1 held-out images that go against %2, %3.")
        .arg(formatCount(sample.imageCount), targets, results);
}

QStringList describeFindings(const Findings& findings)
{
    const Dataset& dataset = *findings.dataset;
    const QString gap = joinSentences({describeDataGap(findings), describeDataToCollect(findings)});
    QStringList evidence;
    QString advice = QObject::tr("A test on data from elsewhere is still the best check.");
    if (findings.verdict != Verdict::None) {
        for (const auto& shortcut : listHeadlineShortcuts(findings))
            evidence << describeAccuracy(findings, *shortcut) << describeDirection(findings, *shortcut);
        if (const std::optional<Cue> cue = findings.leading->cue)
            advice = getCueAdvice(*cue);
        else if (findings.leading->detector)
            advice = getConceptAdvice(findings.leading->detector->type);
    } else if (findings.gap != DataGap::TooFewClusters) {
        evidence += QObject::tr("In %1, none of these predicts the label to a degree worth noting: colour, brightness, "
                                "contrast, sharpness, noise, the border, a fixed region, image size and file format.")
                        .arg(describeBasis(findings));
        if (findings.detection->conceptSearch == ConceptSearch::Done)
            evidence += QObject::tr("Nor does any object, background or source that resembles a shortcut.");
    }
    QStringList paragraphs{gap, joinSentences(evidence << describeConflicts(findings)),
                           joinSentences({advice, describeConceptSearch(findings), describeColumns(findings),
                                          describeSignal(findings), describePatients(dataset)})};
    paragraphs.removeAll(QString());
    return paragraphs;
}

} // namespace biaslens
