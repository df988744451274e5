#include "core/experiment/Grid.h"

#include "core/common/Files.h"
#include "core/common/UserError.h"
#include "core/findings/Evaluation.h"
#include "core/recipes/Recipes.h"
#include "core/report/RunDecisions.h"
#include "core/workflow/StudyFindings.h"
#include "core/workflow/TrainStudy.h"

#include <QTemporaryDir>

namespace biaslens {
namespace {

const QString planFile = "plan.json";

Json readJson(const QString& path)
{
    Json value = Json::parse(readFile(path).toStdString(), nullptr, false);
    if (!value.is_object())
        throw UserError(QObject::tr("%1 is damaged. Delete it, and run again.").arg(path));
    return value;
}

void writeJson(const QString& path, const Json& value)
{
    writeFile(path, QByteArray::fromStdString(value.dump(2) + '\n'));
}

QString tableFor(const GridCell& cell, const QString& source)
{
    return QDir(source).filePath("train-" + QString::number(100 * cell.ratio).rightJustified(2, '0') + ".csv");
}

Study dataOf(const GridCell& cell, const QString& source, const QDir& scratch, const Progress& progress)
{
    DataSource data{tableFor(cell, source), QDir(source).filePath("test.csv")};
    if (recipeNames().contains(cell.set)) {
        data = {scratch.filePath("data")};
        makeDataset({cell.set, {source}, cell.ratio, cell.seed, data.path}, progress);
    }
    return importStudy(scratch.filePath("cell.biaslens"), data, progress);
}

RunSettings settingsOf(const GridCell& cell, const GridPlan& plan, const RunSettings& machine)
{
    RunSettings settings{.method = cell.method.toStdString(),
                         .epochs = plan.epochs,
                         .seed = cell.seed,
                         .device = machine.device,
                         .threads = machine.threads,
                         .backbone = cell.method == "compact" ? machine.backbone : noBackbone};
    if (cell.method == "disent" && cell.set != "colored-mnist" && cell.ratio < 0.0075) // as Lee et al. set it
        settings.learningRate = 5e-4;
    return settings;
}

} // namespace

QString GridCell::name() const
{
    return QString("%1_%2_%3_%4").arg(set, QString::number(100 * ratio), method, QString::number(seed));
}

std::vector<GridCell> GridPlan::cells() const
{
    std::vector<GridCell> all;
    for (const QString& set : sets.keys())
        for (int seed = 0; seed < seeds; ++seed)
            for (const double ratio : ratios)
                for (const QString& method : methods)
                    all.push_back({set, ratio, method, seed});
    return all;
}

Grid::Grid(const QString& folder) : m_folder(folder)
{
    if (!m_folder.exists(planFile))
        throw UserError(QObject::tr("%1 holds no benchmark. Name its data (--set NAME=DIR).").arg(folder));
    m_plan = readJson(getPath(planFile));
}

Grid::Grid(const QString& folder, GridPlan plan) : m_folder(folder), m_plan(std::move(plan))
{
    for (const QString& method : std::as_const(m_plan.methods))
        checkSettings({.method = method.toStdString()});
    if (m_plan.cells().empty() ||
        !std::ranges::all_of(m_plan.ratios, [](double ratio) { return ratio >= 0 && ratio <= 1; }))
        throw UserError(QObject::tr("A benchmark needs data, a method, and ratios from 0 to 1: write 0.01 for 1%."));
    const GridPlan before = m_folder.exists(planFile) ? Grid(folder).plan() : GridPlan{.epochs = m_plan.epochs};
    bool sameMeaning = before.epochs == m_plan.epochs;
    for (auto&& [name, source] : m_plan.sets.asKeyValueRange()) {
        if (name.contains('/') || name == "planted" || (!isDemoRecipe(name) && !QFileInfo(source).isDir()))
            throw UserError(
                QObject::tr("The set “%1” needs a plain name other than planted, and a folder that exists.").arg(name));
        source = QDir(source).absolutePath();
        sameMeaning = sameMeaning && before.sets.value(name, source) == source;
    }
    if (!sameMeaning)
        throw UserError(
            QObject::tr("%1 holds a benchmark with other sources or epochs. Choose a new folder.").arg(folder));
    writeJson(getPath(planFile), m_plan);
}

Json Grid::resultOf(const GridCell& cell) const
{
    const QString path = getPath("cells/" + cell.name() + ".json");
    return QFile::exists(path) ? readJson(path) : Json();
}

void Grid::run(const std::vector<GridCell>& cells, const RunSettings& machine, const Progress& progress) const
{
    std::optional<QTemporaryDir> scratch;
    Study data;
    QString dataName;
    for (qint64 index = 0; index < std::ssize(cells); ++index) {
        const GridCell& cell = cells[index];
        const QString source = m_plan.sets.value(cell.set);
        if (!resultOf(cell).empty() || (!recipeNames().contains(cell.set) && !QFile::exists(tableFor(cell, source))))
            continue;
        const Progress watch = [&](const QString&, qint64, qint64) { progress(cell.name(), index, std::ssize(cells)); };
        if (const QString name = GridCell{cell.set, cell.ratio, {}, cell.seed}.name();
            std::exchange(dataName, name) != name) {
            data = {};
            data = dataOf(cell, source, scratch.emplace().path(), watch);
        }
        RunControl control;
        const RunObserver observer{
            .progress = [&](const TrainingProgress&) { stopIfCancelled([&] { watch({}, 0, 0); }, control); }};
        const Study study = trainStudy(data, settingsOf(cell, m_plan, machine), observer, control);
        if (control.stopRequests() > 0)
            throw Cancelled();

        const Run& run = *study.run;
        const Classifier chosen = run.getChosenClassifier();
        Json result{{"biaslens", BIASLENS_VERSION},
                    {"settings", run.settings},
                    {"seconds", run.seconds},
                    {"images_per_second", run.imagesPerSecond},
                    {"classifier", getKey(chosen)},
                    {"decisions", listDecisions(run, getFindingsWithoutScores(study, progress))}};
        if (run.outcome == RunOutcome::Finished)
            result["accuracy"] = evaluate(*study.dataset, run, chosen, Split::Test).overall.getFraction();
        else
            result["error"] = run.failure;
        writeJson(getPath("cells/" + cell.name() + ".json"), result);
    }
}

} // namespace biaslens
