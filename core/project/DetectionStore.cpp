#include "core/project/DetectionStore.h"

#include "core/project/Migration.h"
#include "core/project/ShortcutPacking.h"
#include "core/project/Sql.h"

namespace biaslens {

namespace {

// Each row is a CBOR document: position 0 holds the cue statistics, and each further one a shortcut.

Json packMatrix(const cv::Mat1f& matrix)
{
    return {matrix.rows, packArray(std::vector<float>(matrix.begin(), matrix.end()))};
}

cv::Mat1f unpackMatrix(const Json& packed)
{
    return cv::Mat1f(unpackArray<float>(packed.at(1)), true).reshape(1, packed.at(0).get<int>());
}

/// The fields that have a median, as pointers into `measurements`.
std::vector<float*> listFields(ImageMeasurements& measurements)
{
    std::vector fields{&measurements.brightness, &measurements.contrast, &measurements.detail.sharpness,
                       &measurements.detail.noise, &measurements.detail.coarseNoise};
    for (int i = 0; i < 3; ++i)
        fields.insert(fields.end(), {&measurements.colour[i], &measurements.border[i]});
    return fields;
}

Json packMedians(ImageMeasurements medians)
{
    Json packed{medians.size.width, medians.size.height};
    for (const float* field : listFields(medians))
        packed.push_back(*field);
    return packed;
}

ImageMeasurements unpackMedians(const Json& packed)
{
    ImageMeasurements medians{.size = {packed.at(0).get<int>(), packed.at(1).get<int>()}};
    for (std::size_t index = 2; float* field : listFields(medians))
        *field = packed.at(index++);
    return medians;
}

Json packStatistics(const CueStatistics& statistics)
{
    const cv::Rect box = statistics.region.box;
    Json packed{{"box", {box.x, box.y, box.width, box.height}},
                {"pattern", packMatrix(statistics.region.typical)},
                {"map", packMatrix(statistics.regionMap)},
                {"contrasts", Json::array()}};
    for (const auto& [label, contrast] : statistics.contrasts)
        packed["contrasts"].push_back({label, packMedians(contrast.classMedians), packMedians(contrast.restMedians)});
    for (const auto& [cue, spread] : statistics.spreads)
        packed["spreads"].push_back({cue, spread[0], spread[1], spread[2]});
    return packed;
}

CueStatistics unpackStatistics(const Json& packed)
{
    const auto [x, y, width, height] = packed.at("box").get<std::array<int, 4>>();
    CueStatistics statistics{.region = {{x, y, width, height}, unpackMatrix(packed.at("pattern"))},
                             .regionMap = unpackMatrix(packed.at("map"))};
    for (const Json& row : packed.at("contrasts"))
        statistics.contrasts[row.at(0)] = {unpackMedians(row.at(1)), unpackMedians(row.at(2))};
    for (const Json& row : packed.at("spreads"))
        statistics.spreads[row.at(0)] = {row.at(1).get<float>(), row.at(2).get<float>(), row.at(3).get<float>()};
    return statistics;
}

} // namespace

std::optional<Detection> loadDetection(const Project& project, qint64 datasetId)
{
    Detection detection;
    project.read([&](SQLite::Database& database) {
        if (getFormatVersion(database) < 4)
            return;
        Sql rows(database, "SELECT position, data FROM detections WHERE dataset = ? AND version = ? ORDER BY position");
        for (rows.with(datasetId, detectionVersion); rows.executeStep();) {
            const Json packed = Json::from_cbor(rows.array<std::uint8_t>(1));
            if (rows.getColumn(0).getInt() == 0)
                detection.cueStatistics = unpackStatistics(packed);
            else
                detection.shortcuts.push_back(std::make_shared<Shortcut>(unpackShortcut(packed)));
        }
    });
    return detection.shortcuts.empty() ? std::nullopt : std::optional(std::move(detection));
}

void saveDetection(Project& project, qint64 datasetId, const Detection& detection)
{
    if (!project.acceptsCaches())
        return;
    project.write([&](SQLite::Database& database) {
        Sql(database, "DELETE FROM detections WHERE dataset = ?").with(datasetId).exec();
        Sql insert(database, "INSERT INTO detections VALUES(?, ?, ?, ?)");
        for (std::size_t position = 0; position <= detection.shortcuts.size(); ++position) {
            const auto bytes = Json::to_cbor(position == 0 ? packStatistics(detection.cueStatistics)
                                                           : packShortcut(*detection.shortcuts[position - 1]));
            insert.with(datasetId, position, detectionVersion, std::as_bytes(std::span(bytes))).exec();
        }
    });
}

} // namespace biaslens
