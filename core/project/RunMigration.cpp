#include "core/project/RunMigration.h"

#include "core/project/FigurePlanJson.h"
#include "core/project/RunJson.h"
#include "core/project/Sql.h"

namespace biaslens {
namespace {

/// The weights of one run that hold settings, as integers.
class LegacyWeights {
public:
    LegacyWeights(SQLite::Database& database, qint64 runId)
        : m_query(database, "SELECT data FROM weights WHERE run = ? AND name = ?"), m_runId(runId)
    {
    }

    /// Empty if there is no such weight.
    std::vector<int> read(const std::string& name)
    {
        const auto values = m_query.with(m_runId, name).executeStep() ? m_query.array<float>(0) : std::vector<float>();
        return {values.begin(), values.end()};
    }
    bool contains(const std::string& name) { return m_query.with(m_runId, name).executeStep(); }

private:
    Sql m_query;
    qint64 m_runId;
};

ClassifierSpec migrateClassifier(LegacyWeights& weights, const std::string& key)
{
    ClassifierSpec spec{
        .removal = {weights.contains(key + ".removal.grey.on"), weights.contains(key + ".removal.light.on"),
                    weights.contains(key + ".removal.blur.rows"), weights.contains(key + ".removal.mask.kept")}};
    for (const char* member : {"", ".larger1", ".larger2"})
        if (std::vector<int> shape = weights.read(key + member + ".shape"); !shape.empty()) {
            shape.resize(6); // before format 3, `isLarge` is missing
            spec.networks.push_back({shape[0], shape[1], shape[2] != 0, {shape[3] != 0, shape[4] != 0}, shape[5] != 0});
        }
    return spec;
}

ModelSpec migrateModel(const Json& model, const Json& choices, LegacyWeights& weights)
{
    ModelSpec spec{model.at("method"), model.at("network"), model.at("side"), model.at("channels"),
                   model.at("classCount")};
    if (spec.method != "compact")
        return spec;
    spec.editor = {{static_cast<ProbeType>(weights.read("shortcut.rung").at(0)), weights.read("shortcut.side").at(0)},
                   weights.read("groups")};
    for (const TransformType type : {TransformType::Colour, TransformType::Texture, TransformType::Region})
        if (choices.value("looks", "").contains(getKey(type)))
            spec.editor.transforms.push_back(type);
    for (const Classifier classifier : {Classifier::Ordinary, Classifier::Debiased})
        if (ClassifierSpec migrated = migrateClassifier(weights, getKey(classifier)); !migrated.networks.empty())
            spec.classifiers[getKey(classifier)] = std::move(migrated);
    return spec;
}

TrainingSummary migrateSummary(const Json& choices, const Json& figures)
{
    TrainingSummary summary{.choice = {.classifier = choices.value("classifier", "") == "debiased"
                                                         ? Classifier::Debiased
                                                         : Classifier::Ordinary,
                                       .separation = figures.value("separation", 0.5)},
                            .usedCuda = choices.value("device", "") == "cuda",
                            .bestEpoch = figures.value("best_epoch", 0),
                            .classifierSteps = figures.value("debiased_steps", 0),
                            .residualSteps = figures.value("larger_steps", 0),
                            .residualBias = figures.value("leftover_bias", 0.0)};
    for (int reason = 0; reason <= std::to_underlying(ChoiceReason::Gain); ++reason)
        if (getKey(static_cast<ChoiceReason>(reason)) == choices.value("reason", ""))
            summary.choice.reason = static_cast<ChoiceReason>(reason);
    return summary;
}

/// The groups of an older run are its shortcut classifier's predictions, each aligned with the classes that share its
/// bias.
void migrateGroups(SQLite::Database& database, qint64 runId, const ModelSpec& spec)
{
    const std::vector<int>& classGroups = spec.editor.classGroups;
    std::vector<std::uint8_t> alignment;
    for (int group = 0; group < spec.classCount; ++group)
        for (int label = 0; label < spec.classCount; ++label)
            alignment.push_back(classGroups.empty() ? group == label : classGroups.at(group) == classGroups.at(label));
    Sql(database, "INSERT INTO predictions VALUES(?, 'groups.alignment', ?)")
        .with(runId, std::as_bytes(std::span(alignment)))
        .exec();
    Sql(database, "INSERT INTO predictions SELECT run, 'groups', classes FROM predictions WHERE run = ? AND classifier "
                  "= 'shortcut'")
        .with(runId)
        .exec();
}

std::map<qint64, Json> readDocuments(SQLite::Database& database, const char* query)
{
    std::map<qint64, Json> documents;
    for (Sql rows(database, query); rows.executeStep();)
        documents[rows.getColumn(0).getInt64()] = Json::parse(rows.getColumn(1).getString());
    return documents;
}

} // namespace

void migrateRuns(SQLite::Database& database)
{
    for (const auto& [id, stored] : readDocuments(database, "SELECT id, description FROM runs")) {
        const Json& choices = stored.at("decisions").at("choices");
        Json description = RunSummary();
        description.update(stored, true);
        description.erase("decisions");
        description["summary"] = migrateSummary(choices, stored.at("decisions").at("figures"));
        description["classCount"] = 0;
        if (stored.contains("model")) {
            LegacyWeights weights(database, id);
            const ModelSpec spec = migrateModel(stored.at("model"), choices, weights);
            description["model"] = spec;
            description["classCount"] = spec.classCount;
            migrateGroups(database, id, spec);
        }
        Sql(database, "UPDATE runs SET description = ? WHERE id = ?").with(description.dump(), id).exec();
    }
    for (const auto& [runId, plan] : readDocuments(database, "SELECT run, value FROM state WHERE key = 'figure'"))
        if (!plan.empty())
            Sql(database, "UPDATE state SET value = ? WHERE run = ? AND key = 'figure'")
                .with(completeFigurePlan(plan).dump(), runId)
                .exec();
}

} // namespace biaslens
