#include "core/findings/Evaluation.h"

#include <QSet>

namespace biaslens {

GroupColumns listGroupColumns(const Dataset& dataset)
{
    constexpr int maxValueCount = 12;
    GroupColumns columns;
    for (int column = 0; column < dataset.columns.size(); ++column) {
        QSet<QString> values;
        for (std::size_t image = 0; image < dataset.images.size() && values.size() <= maxValueCount; ++image)
            values += dataset.images[image].metadata[column];
        if (values.size() < 2 || values.size() > maxValueCount)
            continue;
        if (ColumnGroups groups = groupByPrintableValues(dataset, column); !groups.names.isEmpty())
            columns[dataset.columns[column]] = std::move(groups);
    }
    return columns;
}

QString getGroupName(const Dataset& dataset, const GroupAccuracy& group)
{
    const QString& name = dataset.classes[group.label];
    return group.column.isEmpty() ? name : QString("%1, %2 = %3").arg(name, group.column, group.value);
}

Evaluation evaluate(const Dataset& dataset, const Run& run, Classifier classifier, Split split,
                    const GroupColumns& columns)
{
    Evaluation evaluation;
    AccuracyMeter meter;
    std::map<std::tuple<QString, int, QString>, Tally> tallies;
    const std::vector<int>& imageGroups = run.groups->imageGroups;
    for (const int index : dataset.getIndices(split)) {
        const int label = dataset.images[index].label;
        const int predicted = getPrediction(run.snapshot.predictions, classifier, index);
        if (predicted == notPredicted)
            continue;
        evaluation.overall.add(predicted == label);
        meter.add(label, index < std::ssize(imageGroups) ? imageGroups[index] : 0, predicted);
        tallies[{QString(), label, QString()}].add(predicted == label);
        for (const auto& [name, groups] : columns)
            tallies[{name, label, groups.names[groups.imageGroups[index]]}].add(predicted == label);
    }
    evaluation.balanced = meter.getBalancedAccuracy();
    for (const auto& [key, tally] : tallies) {
        const auto& [column, label, value] = key;
        evaluation.groups.push_back({label, column, value, tally});
    }
    return evaluation;
}

std::vector<CurvePoint> getDisplayedCurves(const Dataset& dataset, const Run& run)
{
    std::vector<CurvePoint> curves = run.curves;
    if (run.outcome == RunOutcome::Unfinished)
        return curves;
    for (const Classifier classifier : allClassifiers) {
        const Evaluation evaluation = evaluate(dataset, run, classifier, Split::Validation);
        for (const auto& [prefix, value] :
             {std::pair("balanced.", evaluation.balanced), {"accuracy.", evaluation.overall.getFraction()}}) {
            const auto last =
                std::ranges::find_last_if(curves, [series = prefix + getKey(classifier)](const CurvePoint& point) {
                    return point.validation && point.series == series;
                });
            if (!last.empty() && evaluation.overall.total > 0)
                last.front().value = value;
        }
    }
    return curves;
}

} // namespace biaslens
