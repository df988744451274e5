#include "core/workflow/ChartPanels.h"

#include "core/common/Format.h"
#include "core/common/UserError.h"
#include "core/findings/Evaluation.h"
#include "core/report/RunText.h"
#include "core/report/ShortcutText.h"
#include "core/views/Change.h"
#include "core/workflow/AuditCharts.h"
#include "core/workflow/Audits.h"
#include "core/workflow/FigureExport.h"
#include "core/workflow/LatentMap.h"
#include "core/workflow/StudyFindings.h"

namespace biaslens {
namespace {

using Captioned = std::pair<Panel, QString>;

/// By a column or, without one, by label.
ColumnGroups getFigureGroups(const Dataset& dataset, const QString& column)
{
    ColumnGroups groups =
        column.isEmpty() ? groupByLabel(dataset) : groupByPrintableValues(dataset, findColumn(dataset, column));
    if (groups.names.isEmpty())
        throw UserError(
            QObject::tr("The column “%1” has one value, or so many that they could name patients. Choose another.")
                .arg(column));
    return groups;
}

Captioned cueChart(const Findings& findings)
{
    Chart chart{Chart::Kind::Bars, QObject::tr("Strength"), {}, {}, {{{}, seriesColour(0)}}};
    for (const RankedShortcut& cue : findings.listByKind(ShortcutKind::Cue)) {
        chart.series[0].points += QPointF(cue.strength, static_cast<double>(chart.categories.size()));
        chart.categories += getShortcutName(cue.shortcut->id, {});
    }
    return {chart,
            QObject::tr("How well each cue alone predicts the label, out of fold, from 0 at chance to 1 (%1 images).")
                .arg(formatCount(findings.task->getImageCount()))};
}

Captioned regionPanel(const CueStatistics& statistics)
{
    const double top = statistics.getRegionScale();
    cv::Mat1f ramp(1, 256);
    for (int step = 0; step < ramp.cols; ++step)
        ramp(step) = static_cast<float>(step);
    return {
        PicturePanel{{},
                     {{QObject::tr("Where brightness differs"), {}, {{toQImage(heatMap(statistics.regionMap / top))}}}},
                     ColourBar{QObject::tr("Standard deviations"),
                               toQImage(heatMap(ramp / 255)),
                               {{0, "0"}, {1, QString::number(top)}}},
                     true},
        QObject::tr("At each place, the difference in mean brightness between one class and the rest.")};
}

Captioned groupChart(const Findings& findings, const QString& column)
{
    Chart chart{Chart::Kind::Bars, QObject::tr("Accuracy"), {}};
    const auto scores = findings.scoreBy(getFigureGroups(*findings.dataset, column));
    QStringList groups;
    const auto addSeries = [&](const QString& name, int colourIndex, const GroupScore& predictor) {
        chart.series.push_back({name, seriesColour(colourIndex)});
        for (const GroupScore& score : scores) {
            if (!groups.contains(score.group) && groups.size() < 8) {
                groups += score.group;
                chart.categories += QString("%1 (n = %2)").arg(score.group, formatCount(score.accuracy.imageCount));
            }
            if (score.classifier == predictor.classifier && score.importedName == predictor.importedName &&
                groups.contains(score.group))
                chart.series.back().points +=
                    QPointF(score.accuracy.fraction, static_cast<double>(groups.indexOf(score.group)));
        }
    };
    for (const auto& [classifier, own] : findings.run->scores)
        addSeries(getClassifierName(classifier), static_cast<int>(classifier), {.classifier = classifier});
    for (int colourIndex = std::ssize(allClassifiers); const ImportedScores& predictor : findings.imported)
        addSeries(predictor.name, colourIndex++, {.importedName = predictor.name});
    if (groups.isEmpty())
        throw UserError(QObject::tr("Accuracy by group needs a run that has ended."));
    QString caption =
        QObject::tr("Accuracy by %1 on images that the classifiers did not learn from; the worst groups, up to 8.")
            .arg(column.isEmpty() ? QObject::tr("label") : column);
    if (!findings.imported.empty())
        caption += ' ' + QObject::tr("Imported models count on test images only.");
    if (std::ranges::any_of(scores, [&](const GroupScore& score) {
            return groups.contains(score.group) && score.accuracy.hasTooFewClusters();
        }))
        caption += ' ' + QObject::tr("Some have too few patients for a reliable figure.");
    return {chart, caption};
}

Captioned mapChart(const Study& study, Branch branch, const QString& column, const Progress& progress)
{
    const ColumnGroups groups = getFigureGroups(*study.dataset, column);
    const auto map = getLatentMap(study, branch, 3000, progress);
    const QString axis =
        branch == Branch::Bias ? QObject::tr("Shortcut, component %1") : QObject::tr("Signal, component %1");
    Chart chart{Chart::Kind::Points, axis.arg(1), axis.arg(2)};
    // The first colours mean the classifiers in other panels.
    for (int colour = allClassifiers.size() + 1; const QString& name : groups.names)
        chart.series.push_back({name, seriesColour(colour++)});
    for (std::size_t i = 0; i < map->images.size(); ++i)
        chart.series[groups.imageGroups[map->images[i]]].points += map->points[i];
    return {chart, QObject::tr("Principal components of the %1 latents of %2 images, coloured by %3.")
                       .arg(branch == Branch::Bias ? QObject::tr("bias") : QObject::tr("signal"),
                            formatCount(std::ssize(map->images)), column.isEmpty() ? QObject::tr("label") : column)};
}

Captioned curveChart(const Study& study, const QString& kind, const QString& panelName)
{
    const QString name =
        kind == "balanced" ? QObject::tr("Accuracy, balanced over %1").arg(listTargetPhrases(*study.run)) : panelName;
    Chart chart{Chart::Kind::Lines, QObject::tr("Epoch"), name};
    std::map<std::string, QList<QPointF>> curves;
    const std::string prefix = kind.toStdString() + '.';
    for (const CurvePoint& point : getDisplayedCurves(*study.dataset, *study.run))
        if (point.validation && point.series.starts_with(prefix))
            curves[point.series.substr(prefix.size())] += QPointF(point.epoch, point.value);
    for (int other = allClassifiers.size(); const auto& [term, points] : curves) {
        const auto* const classifier =
            std::ranges::find(allClassifiers, term, [](Classifier own) { return getKey(own); });
        chart.series.push_back(
            classifier == allClassifiers.end()
                ? Chart::Series{QString::fromStdString(term), seriesColour(other++), points}
                : Chart::Series{getClassifierName(*classifier), seriesColour(static_cast<int>(*classifier)), points});
    }
    return {chart, QObject::tr("%1 on the held-out images during training.").arg(name) +
                       (kind == "loss" ? QString()
                                       : ' ' + QObject::tr("The last point is that of the weights that were kept."))};
}

} // namespace

std::pair<Panel, QString> chartPanel(const Study& study, const QString& kind, const QString& column,
                                     const Progress& progress)
{
    if (kind == "cues")
        return cueChart(*getFindings(study, progress));
    if (kind == "region")
        return regionPanel(getAssessment(study, {}, progress).detection->cueStatistics);
    if (kind == "groups")
        return groupChart(*getFindings(study, progress), column);
    if (kind == "bias-map" || kind == "signal-map")
        return mapChart(study, kind == "bias-map" ? Branch::Bias : Branch::Signal, column, progress);
    if (auditPanelKinds.contains(kind))
        return createAuditChart(kind, *study.dataset, loadAudits(study));
    QStringList known;
    for (const auto& [key, name] : figurePanels()) {
        if (key == kind)
            return curveChart(study, kind, name);
        known += key;
    }
    throw UserError(QObject::tr("There is no panel “%1”. Choose among: %2.").arg(kind, known.join(", ")));
}

} // namespace biaslens
