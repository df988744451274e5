#include "core/project/RunStore.h"

#include "core/common/UserError.h"
#include "core/project/ConceptStore.h"
#include "core/project/FeatureCache.h"
#include "core/project/Sql.h"
#include "core/training/Training.h"

#include <QObject>

#include <bit>
#include <cmath>
#include <ranges>

namespace biaslens {

static_assert(std::endian::native == std::endian::little, "Arrays are stored as they lie in memory");

namespace {

void appendCurves(SQLite::Database& database, qint64 id, const std::vector<CurvePoint>& curves)
{
    Sql stored(database, "SELECT count(*) FROM curves WHERE run = ?");
    stored.with(id).executeStep();
    Sql insert(database, "INSERT INTO curves VALUES(?, ?, ?, ?, ?, ?)");
    for (int position = stored.getColumn(0); position < std::ssize(curves); ++position) {
        const CurvePoint& point = curves[position];
        insert.with(id, position, point.series, point.validation, point.epoch, point.value).exec();
    }
}

void insertScores(SQLite::Database& database, qint64 run, const StoredScores& scores)
{
    for (const auto& [classifier, rows] : scores) {
        const Probabilities missing(std::ranges::max(rows | std::views::transform(std::ranges::size)), NAN);
        std::vector<float> values;
        for (const Probabilities& row : rows)
            std::ranges::copy(row.empty() ? missing : row, std::back_inserter(values));
        Sql(database, "INSERT OR REPLACE INTO predictions VALUES(?, ?, ?)")
            .with(run, "scores." + getKey(classifier), std::as_bytes(std::span(values)))
            .exec();
    }
}

void replaceSnapshot(SQLite::Database& database, qint64 id, const Snapshot& snapshot)
{
    Sql(database, "DELETE FROM predictions WHERE run = ? AND classifier NOT LIKE 'groups%'").with(id).exec();
    Sql predictions(database, "INSERT INTO predictions VALUES(?, ?, ?)");
    for (const auto& [classifier, classes] : snapshot.predictions)
        predictions.with(id, getKey(classifier), std::as_bytes(std::span(classes))).exec();
    if (snapshot.crossValidated)
        insertScores(database, id, *snapshot.crossValidated);

    Sql(database, "DELETE FROM weights WHERE run = ?").with(id).exec();
    Sql weights(database, "INSERT INTO weights VALUES(?, ?, ?, ?)");
    for (const auto& [name, array] : snapshot.model->exportWeights())
        weights.with(id, name, Json(array.shape).dump(), std::as_bytes(std::span(array.values))).exec();
}

} // namespace

void saveRun(Project& project, Run& run)
{
    Json description = static_cast<const RunSummary&>(run);
    description["summary"] = run.snapshot.summary;
    description["classCount"] = run.groups->classCount;
    if (run.snapshot.model)
        description["model"] = run.snapshot.model->spec;
    qint64 id = run.id;
    project.write([&](SQLite::Database& database) {
        Sql(database, "INSERT OR REPLACE INTO runs VALUES(nullif(?, 0), ?, ?)")
            .with(id, run.datasetId, description.dump())
            .exec();
        id = database.getLastInsertRowid();
        appendCurves(database, id, run.curves);
        Sql groups(database, "INSERT OR REPLACE INTO predictions VALUES(?, ?, ?)");
        groups.with(id, std::string("groups"), std::as_bytes(std::span(run.groups->imageGroups))).exec();
        groups.with(id, std::string("groups.alignment"), std::as_bytes(std::span(run.groups->alignment))).exec();
        if (run.snapshot.model)
            replaceSnapshot(database, id, run.snapshot);
    });
    run.id = id;
}

std::vector<RunSummary> listRuns(const Project& project)
{
    std::vector<RunSummary> runs;
    project.read([&](SQLite::Database& database) {
        for (Sql rows(database, "SELECT id, dataset, description FROM runs ORDER BY id"); rows.executeStep();) {
            runs.push_back({rows.getColumn(0).getInt64(), rows.getColumn(1).getInt64()});
            Json::parse(rows.getColumn(2).getString()).get_to(runs.back());
            runs.back().conceptNames = loadConceptNames(project, {runs.back().datasetId, runs.back().settings});
        }
    });
    return runs;
}

Run loadResults(const Project& project, qint64 id)
{
    Run run;
    project.read([&](SQLite::Database& database) {
        Sql row(database, "SELECT dataset, description FROM runs WHERE id = ?");
        if (!row.with(id).executeStep())
            throw UserError(QObject::tr("%1 has no run %2.").arg(project.path(), QString::number(id)));
        const Json description = Json::parse(row.getColumn(1).getString());
        description.get_to<RunSummary>(run);
        description.at("summary").get_to(run.snapshot.summary);
        run.id = id;
        run.datasetId = row.getColumn(0).getInt64();
        run.conceptNames = loadConceptNames(project, {run.datasetId, run.settings});
        Sql predictions(database, "SELECT classes FROM predictions WHERE run = ? AND classifier = ?");
        for (const Classifier classifier : allClassifiers)
            if (predictions.with(id, getKey(classifier)).executeStep())
                run.snapshot.predictions[classifier] = predictions.array<int>(0);
        BiasGroups groups{.classCount = description.at("classCount")};
        if (predictions.with(id, std::string("groups")).executeStep())
            groups.imageGroups = predictions.array<int>(0);
        if (predictions.with(id, std::string("groups.alignment")).executeStep())
            groups.alignment = predictions.array<std::uint8_t>(0);
        run.groups = std::make_shared<BiasGroups>(std::move(groups));
    });
    return run;
}

Run loadRun(const Project& project, qint64 id, const std::string& device)
{
    Run run;
    std::optional<ModelSpec> spec;
    WeightArrays arrays;
    project.read([&](SQLite::Database& database) {
        const SQLite::Transaction reading(database);
        run = loadResults(project, id);
        Sql row(database, "SELECT description FROM runs WHERE id = ?");
        row.with(id).executeStep();
        if (const Json description = Json::parse(row.getColumn(0).getString()); description.contains("model"))
            spec = description["model"].get<ModelSpec>();

        Sql curves(database, "SELECT series, held_out, epoch, value FROM curves WHERE run = ? ORDER BY position");
        for (curves.with(id); curves.executeStep();)
            run.curves.push_back({curves.getColumn(0).getString(), curves.getColumn(1).getInt() != 0,
                                  curves.getColumn(2), curves.getColumn(3)});
        Sql weights(database, "SELECT name, shape, data FROM weights WHERE run = ?");
        for (weights.with(id); weights.executeStep();)
            arrays[weights.getColumn(0).getString()] = {Json::parse(weights.getColumn(1).getString()),
                                                        weights.array<float>(2)};
    });
    if (spec)
        run.snapshot.model =
            loadModel(*spec, arrays, device,
                      spec->hasHeads() ? openFeatureStore(project, run.settings.backboneHash, device) : nullptr);
    return run;
}

void saveScores(Project& project, qint64 run, const StoredScores& scores)
{
    project.write([&](SQLite::Database& database) { insertScores(database, run, scores); });
}

StoredScores loadScores(const Project& project, qint64 run, qsizetype classCount)
{
    StoredScores scores;
    project.read([&](SQLite::Database& database) {
        Sql query(database, "SELECT classes FROM predictions WHERE run = ? AND classifier = ?");
        for (const Classifier classifier : allClassifiers) {
            const auto values = query.with(run, "scores." + getKey(classifier)).executeStep() ? query.array<float>(0)
                                                                                              : std::vector<float>();
            for (auto row = values.begin(); values.end() - row >= classCount; row += classCount)
                scores[classifier].emplace_back(row, std::isnan(*row) ? row : row + classCount);
        }
    });
    return scores;
}

qint64 latestTrainedRun(const Project& project, qint64 dataset)
{
    qint64 id = 0;
    project.read([&](SQLite::Database& database) {
        Sql query(database, "SELECT max(id) FROM runs WHERE ? IN (0, dataset) AND id IN (SELECT run FROM weights)");
        query.with(dataset).executeStep();
        id = query.getColumn(0).getInt64();
    });
    return id;
}

Run loadTrainedRun(const Project& project, qint64 id, const std::string& device)
{
    if (id == 0)
        id = latestTrainedRun(project, 0);
    if (id == 0)
        throw UserError(QObject::tr("%1 has not been trained yet. Train it first.").arg(project.path()));
    Run run = loadRun(project, id, device);
    if (!run.snapshot.model)
        throw UserError(QObject::tr("Run %1 ended before it had any weights. Choose another run.").arg(id));
    return run;
}

std::string getKey(RunOutcome outcome)
{
    return Json(outcome);
}

} // namespace biaslens
