#include "core/report/RunText.h"

#include "core/common/Format.h"
#include "core/findings/Evaluation.h"
#include "core/report/FindingsText.h"
#include "core/report/ShortcutText.h"
#include "core/report/TrainingText.h"

namespace biaslens {
namespace {

QString describeOutcome(const Run& run)
{
    switch (run.outcome) {
    case RunOutcome::Finished:
        return QObject::tr("Finished in %1.").arg(formatDuration(run.seconds));
    case RunOutcome::Stopped:
        return QObject::tr("Stopped after %1.").arg(formatDuration(run.seconds));
    case RunOutcome::Failed:
        return run.failure;
    case RunOutcome::Unfinished:
        break;
    }
    return QObject::tr("This run has not finished. If it was cut off, it can be resumed.");
}

QString getStageName(const std::string& stage)
{
    const std::map<std::string, QString> names{
        {"loading", QObject::tr("Preparing the images")},
        {"detection", QObject::tr("Looking for shortcuts")},
        {"shortcut", QObject::tr("Learning to recognise the shortcut")},
        {"pictures", QObject::tr("Working out how to draw the shortcut")},
        {"features", QObject::tr("Computing the backbone's features")},
        {"heads", QObject::tr("Fitting the classifiers to the backbone's features")},
        {"symmetry", QObject::tr("Checking whether images may be mirrored or turned")},
        {"classifiers", QObject::tr("Training the ordinary and the debiased classifier")},
        {"larger", QObject::tr("The labels are hard to learn, so larger networks follow. Stop keeps the small one")},
        {"scoring", QObject::tr("Classifying every image")}};
    return names.contains(stage) ? names.at(stage) : QObject::tr("Training");
}

QString describeTestAccuracy(const Run& run, const Dataset& dataset)
{
    const Classifier chosen = run.getChosenClassifier();
    const Tally test = evaluate(dataset, run, chosen, Split::Test).overall;
    const Tally other =
        evaluate(dataset, run, chosen == Classifier::Ordinary ? Classifier::Debiased : Classifier::Ordinary,
                 Split::Test)
            .overall;
    if (test.total == 0)
        return {};
    const bool isSampled =
        run.snapshot.model->spec.hasHeads() && test.total < std::ssize(dataset.getIndices(Split::Test));
    return joinSentences({(isSampled ? QObject::tr("It gets %1 of a sample of %2 test images right.")
                                     : QObject::tr("It gets %1 of the %2 test images right."))
                              .arg(formatPercent(test.getFraction(), 1), formatCount(test.total)),
                          other.total == test.total
                              ? QObject::tr("The other classifier gets %1.").arg(formatPercent(other.getFraction(), 1))
                              : QString()});
}

/// Balanced accuracy covers the run's targets only, so a failure along a column would otherwise go unmentioned.
QString describeWorstGroup(const Run& run, const Dataset& dataset)
{
    constexpr int minGroupSize = 5;
    const Split split = dataset.images.back().split == Split::Test ? Split::Test : Split::Validation;
    std::vector<GroupAccuracy> groups =
        evaluate(dataset, run, run.getChosenClassifier(), split, listGroupColumns(dataset)).groups;
    std::erase_if(groups, [](const GroupAccuracy& group) { return group.tally.total < minGroupSize; });
    if (groups.empty())
        return {};
    const GroupAccuracy worst =
        std::ranges::min(groups, {}, [](const GroupAccuracy& group) { return group.tally.getFraction(); });
    return (split == Split::Test ? QObject::tr("Its worst test group is “%1”, with %2 of %3 right.")
                                 : QObject::tr("Its worst held-out group is “%1”, with %2 of %3 right."))
        .arg(getGroupName(dataset, worst), formatCount(worst.tally.correct), formatCount(worst.tally.total));
}

/// Rebalancing is claimed only where enough bias-conflicting images supported it.
QString describeEffectiveDebiasing(const Run& run, const Assessment& assessment)
{
    const auto& classifiers = run.snapshot.model->spec.classifiers;
    const auto debiased = classifiers.find(getKey(Classifier::Debiased));
    if (debiased == classifiers.end() || debiased->second.removal.isActive() || debiased->second.removesRegions ||
        assessment.conflictCounts.canTrain())
        return describeDebiasing(run);
    return QObject::tr("Too few images go against %1 for the debiased classifier to learn to ignore it.")
        .arg(listTargetPhrases(assessment));
}

QString describeUntreatedColumns(const Assessment& assessment)
{
    QStringList names;
    for (const QString& name : listUnexplainedColumns(assessment))
        names += QLocale().quoteString(name);
    return names.isEmpty() ? QString()
                           : QObject::tr("No classifier was trained or balanced against these columns, which predict "
                                         "the label better than any cue: %1.")
                                 .arg(names.join(", "));
}

} // namespace

QString getClassifierName(Classifier classifier)
{
    return std::array{QObject::tr("Debiased"), QObject::tr("Ordinary"), QObject::tr("Shortcut")}.at(
        static_cast<std::size_t>(classifier));
}

QString describeProgress(const TrainingProgress& progress)
{
    QString text = progress.activity.empty() ? getStageName(progress.stage) : QString::fromStdString(progress.activity);
    if ((!progress.activity.empty() || progress.stage == "features") && progress.fraction > 0)
        text += " (" + formatPercent(progress.fraction) + ')';
    if (progress.epoch > 0)
        text = QObject::tr("%1, epoch %2").arg(text).arg(std::ceil(progress.epoch));
    if (progress.secondsLeft >= 0)
        text = QObject::tr("%1. About %2 left").arg(text, formatDuration(progress.secondsLeft));
    return text;
}

QString describeUndrawable(const Assessment& assessment)
{
    const Shortcut& target = *assessment.targets.front().shortcut;
    const bool isClaimed = assessment.targets.front().isNamed || target.evidence.verdict != Verdict::None;
    return target.isDrawable() || !isClaimed ? QString()
                                             : QObject::tr("%1 is a fact of the files, which a picture cannot show.")
                                                   .arg(getShortcutName(target.id, {}));
}

QStringList describeRun(const Run& run, const Findings& findings)
{
    if (!run.snapshot.model)
        return {describeOutcome(run)};
    const Dataset& dataset = *findings.dataset;
    const auto& editor = run.snapshot.model->editor;
    const ConceptNames& names = findings.detection->conceptNames;
    const Shortcut* drawn =
        run.drawnId.empty() ? nullptr : findShortcut(*findings.detection, QString::fromStdString(run.drawnId)).get();
    return {joinSentences({getVerdictHeadline(findings) + '.', describeDataGap(findings), describeUndrawable(findings),
                           editor             ? describePictures(*editor, drawn, names)
                           : drawn != nullptr ? describeRegionPictures(*drawn, names)
                                              : QString()}),
            joinSentences({describeEffectiveDebiasing(run, findings), describeConflictingAccuracy(findings),
                           explainChoice(run), describeTestAccuracy(run, dataset), describeWorstGroup(run, dataset),
                           describeUntreatedColumns(findings)}),
            describeOutcome(run) + ' ' + describeSetUp(run.snapshot)};
}

QString getBalancedLabel(const RunSummary& run)
{
    return QObject::tr("Balanced over %1").arg(listTargetPhrases(run));
}

QString describeUserDecisions(const RunSummary& run)
{
    const RunSettings& settings = run.settings;
    const auto getName = [&](const std::string& id) {
        return parseCue(id) || parseConceptId(id)
                   ? getShortcutPhrase(id, run.conceptNames)
                   : QString::fromStdString(id).remove(QLatin1String(columnIdPrefix.data(), columnIdPrefix.size()));
    };
    QStringList parts;
    for (const QString& id : QString::fromStdString(settings.bias).split(',', Qt::SkipEmptyParts))
        parts += QObject::tr("%1 is a bias").arg(getName(id.toStdString()));
    for (const std::string& id : settings.signal)
        parts += QObject::tr("%1 is signal").arg(getName(id));
    return parts.join(", ");
}

} // namespace biaslens
