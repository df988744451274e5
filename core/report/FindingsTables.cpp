#include "core/report/FindingsTables.h"

#include "core/common/Format.h"
#include "core/cues/ColumnDetector.h"
#include "core/report/RunText.h"
#include "core/report/ShortcutText.h"

#include <numeric>

namespace biaslens {
namespace {

QString formatRatio(double value)
{
    return std::isnan(value) ? QString("–") : QLocale().toString(value, 'f', 2);
}

QString formatRate(double fraction)
{
    return std::isnan(fraction) ? QString("–") : formatPercent(fraction);
}

QString getVerdictName(Verdict verdict)
{
    return std::array{QString("–"), QObject::tr("possible"), QObject::tr("strong")}.at(
        static_cast<std::size_t>(verdict));
}

} // namespace

QString getColumnName(const Shortcut& column)
{
    return parseColumnId(column.id).value_or(QString());
}

ColumnGroups getPrintableGroups(const Findings& findings, const Shortcut& column)
{
    return groupByPrintableValues(*findings.dataset, findColumn(*findings.dataset, getColumnName(column)));
}

Table createCueTable(const Findings& findings)
{
    Table table{{QObject::tr("Cue"), QObject::tr("Verdict"), QObject::tr("Strength"), QObject::tr("Accuracy alone"),
                 QObject::tr("Tells apart"), QObject::tr("Pictures change it")}};
    for (const auto& [shortcut, strength, isSignal] : findings.listByKind(ShortcutKind::Cue)) {
        const ShortcutEvidence& evidence = shortcut->evidence;
        QStringList marked;
        for (const int label : evidence.markedClasses)
            marked += findings.dataset->classes[label];
        const auto change = findings.run->changes.find(shortcut->cue.value_or(Cue::Mixture));
        table.rows.push_back({getShortcutName(shortcut->id, {}),
                              isSignal ? QObject::tr("real signal") : getVerdictName(evidence.verdict),
                              formatRatio(strength), formatEstimate(evidence.accuracy),
                              evidence.verdict == Verdict::None ? "–"
                              : marked.isEmpty()                ? QObject::tr("all classes")
                                                                : marked.join(", "),
                              formatRate(change == findings.run->changes.end() ? NAN : change->second)});
    }
    return table;
}

Table createColumnTable(const Findings& findings)
{
    Table table{{QObject::tr("Column"), QObject::tr("Verdict"), QObject::tr("Strength"), QObject::tr("With label"),
                 QObject::tr("With shortcut")}};
    for (const auto& [shortcut, strength, isSignal] : findings.listByKind(ShortcutKind::Column))
        table.rows.push_back({getColumnName(*shortcut),
                              isSignal ? QObject::tr("real signal") : getVerdictName(shortcut->evidence.verdict),
                              formatRatio(strength), formatRatio(shortcut->evidence.labelInformation),
                              formatRatio(shortcut->evidence.cueInformation)});
    return table;
}

Table createLabelCountTable(const Findings& findings, const ColumnGroups& groups, const QString& title)
{
    const Task& task = *findings.task;
    std::vector counts(groups.names.size(), std::vector<int>(task.classCount));
    for (int image = 0; image < task.getImageCount(); ++image)
        ++counts[groups.imageGroups[image]][task.labels[image]];
    Table table{QStringList{title} + findings.dataset->classes};
    for (int group = 0; group < groups.names.size(); ++group) {
        const int total = std::reduce(counts[group].begin(), counts[group].end());
        if (total == 0)
            continue;
        table.rows.push_back({groups.names[group]});
        for (const int count : counts[group])
            table.rows.back() += QString("%1 (%2)").arg(formatCount(count), formatPercent(1.0 * count / total));
    }
    return table;
}

Table createGroupScoreTable(const Findings& findings, const ColumnGroups& groups, const QString& title)
{
    Table table{{title, QObject::tr("Classifier"), QObject::tr("Images"), QObject::tr("Accuracy"),
                 QObject::tr("Sensitivity"), QObject::tr("Specificity"), QObject::tr("AUC")}};
    for (const GroupScore& row : findings.scoreBy(groups))
        table.rows.push_back({row.group,
                              row.importedName.isEmpty() ? getClassifierName(row.classifier) : row.importedName,
                              formatCount(row.accuracy.imageCount), formatEstimate(row.accuracy),
                              formatRate(row.sensitivity), formatRate(row.specificity), formatRatio(row.auc)});
    return table;
}

QString getGroupScoreNote(const Findings& findings)
{
    const Dataset& dataset = *findings.dataset;
    if (!findings.hasScores())
        return QObject::tr("Train to see how the classifiers do in each group.");
    return (findings.run->isCrossValidated ? QObject::tr("On cross-validated and test images, worst group first.")
                                           : QObject::tr("On held-out and test images, worst group first.")) +
           ' ' +
           (findings.imported.empty() ? QString() : QObject::tr("Imported models count on test images only.") + ' ') +
           (dataset.classes.size() == 2
                ? QObject::tr("“%1” counts as positive.").arg(dataset.classes[findPositiveClass(dataset)])
                : QObject::tr("Sensitivity, specificity and AUC are means over the classes."));
}

} // namespace biaslens
