#include "core/workflow/CompareRuns.h"

#include "core/common/Format.h"
#include "core/findings/Evaluation.h"
#include "core/project/DatasetStore.h"
#include "core/report/RunText.h"
#include "core/report/ShortcutText.h"

namespace biaslens {

std::vector<RunScores> scoreRuns(const Study& study)
{
    std::vector<RunScores> runs;
    std::shared_ptr<const Dataset> dataset = study.dataset;
    for (const RunSummary& summary : listRuns(*study.project)) {
        if (dataset->id != summary.datasetId)
            dataset = std::make_shared<Dataset>(loadDataset(*study.project, summary.datasetId));
        const Run results = loadResults(*study.project, summary.id);
        RunScores& scores = runs.emplace_back(RunScores{summary, dataset->name});
        if (results.snapshot.predictions.contains(results.getChosenClassifier()))
            scores.chosen = results.getChosenClassifier();
        for (const Classifier classifier : {Classifier::Ordinary, Classifier::Debiased}) {
            if (const Tally test = evaluate(*dataset, results, classifier, Split::Test).overall; test.total > 0)
                scores.test[classifier] = test.getFraction();
            if (const Evaluation validation = evaluate(*dataset, results, classifier, Split::Validation);
                validation.overall.total > 0)
                scores.validationBalanced[classifier] = validation.balanced;
        }
    }
    return runs;
}

Table runTable(const std::vector<RunScores>& runs, const std::vector<ImportedScores>& imported)
{
    Table table{{QObject::tr("Run"), QObject::tr("Method"), QObject::tr("Your word"), QObject::tr("Chosen"),
                 QObject::tr("Test: ordinary"), QObject::tr("Test: debiased"),
                 QObject::tr("Held out, balanced: ordinary"), QObject::tr("Held out, balanced: debiased"),
                 QObject::tr("Balanced over")}};
    const bool severalImports = std::ranges::any_of(
        runs, [&](const RunScores& own) { return own.run.datasetId != runs.front().run.datasetId; });
    if (severalImports)
        table.header += QObject::tr("Data");
    for (const RunScores& own : runs) {
        const QString method = QString::fromStdString(own.run.settings.method);
        QStringList row{QString::number(own.run.id),
                        own.run.canResume() ? QObject::tr("%1 (not finished)").arg(method) : method,
                        describeUserDecisions(own.run), own.chosen ? getClassifierName(*own.chosen) : QString()};
        for (const auto* accuracies : {&own.test, &own.validationBalanced})
            for (const Classifier classifier : {Classifier::Ordinary, Classifier::Debiased})
                row += accuracies->contains(classifier) ? formatPercent(accuracies->at(classifier), 1) : "–";
        row += listTargetPhrases(own.run);
        if (severalImports)
            row += QObject::tr("%1, import %2").arg(own.data, QString::number(own.run.datasetId));
        table.rows.push_back(row);
    }
    if (imported.empty())
        return table;
    table.header += QObject::tr("Test: imported");
    for (QStringList& row : table.rows)
        row += "–";
    for (const ImportedScores& predictor : imported) {
        QStringList& row = table.rows.emplace_back(table.header.size(), "–");
        row[1] = predictor.name;
        row.back() = formatPercent(predictor.accuracy.fraction, 1);
    }
    return table;
}

} // namespace biaslens
