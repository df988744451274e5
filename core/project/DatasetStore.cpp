#include "core/project/DatasetStore.h"

#include "core/common/Parallel.h"
#include "core/dataset/SourceImages.h"
#include "core/dataset/Splitting.h"
#include "core/imageio/ImageOps.h"
#include "core/import/Import.h"
#include "core/project/AuditStore.h"
#include "core/project/DatasetJson.h"
#include "core/project/Sql.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>
#include <opencv2/core.hpp>

#include <filesystem>

namespace biaslens {
namespace {

void convertPaths(Dataset& dataset, const Project& project, QString (Project::*convert)(const QString&) const)
{
    for (QString* path :
         {&dataset.root, &dataset.source.path, &dataset.source.testPath, &dataset.source.imageDirectory})
        *path = (project.*convert)(*path);
}

void writeDescription(const Project& project, SQLite::Database& database, const Dataset& dataset)
{
    auto described = Json(dataset).get<Dataset>(); // without its images
    convertPaths(described, project, &Project::storedPath);
    Sql(database, "UPDATE datasets SET description = ? WHERE id = ?").with(Json(described).dump(), dataset.id).exec();
}

/// Equal for two imports into one project of the same images, labels and split.
QString computeFingerprint(const Dataset& dataset)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    const auto add = [&](const QStringList& texts) {
        for (const QString& text : texts)
            hash.addData(QByteArrayView(reinterpret_cast<const char*>(text.utf16()), 2 * text.size() + 2));
    };
    add(dataset.classes + dataset.columns << QString::fromStdString(Json(dataset.source.reading).dump()));
    for (const ImageRecord& image : dataset.images) {
        const std::array<qint64, 6> numbers{image.cachedImageId,  image.label,          static_cast<int>(image.split),
                                            image.duplicateGroup, image.facts.bitDepth, image.facts.hasBurnedInText};
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(numbers.data()), sizeof numbers));
        add({image.file, image.patient, image.maskPath});
        add(image.metadata);
    }
    return hash.result().toHex();
}

QHash<QByteArray, qint64> copiesByDigest(SQLite::Database& database)
{
    QHash<QByteArray, qint64> ids;
    for (Sql rows(database, "SELECT digest, copy FROM digests"); rows.executeStep();)
        ids[rows.bytes(0)] = rows.getColumn(1).getInt64();
    return ids;
}

ImageRecord parseImageRow(const Sql& row)
{
    ImageRecord image{row.text(2),
                      row.text(3),
                      row.getColumn(4),
                      static_cast<Split>(row.getColumn(5).getInt()),
                      row.text(6),
                      Json::parse(row.getColumn(7).getString()).get<QStringList>(),
                      QSize(row.getColumn(8), row.getColumn(9)),
                      row.getColumn(10).getInt64()};
    image.facts = {row.getColumn(11).getInt64(), row.text(12), row.getColumn(13)};
    if (const std::string detail = row.getColumn(14); !detail.empty())
        image.facts.detail = Json::parse(detail).get<Detail>();
    image.maskPath = row.text(15);
    image.facts.hasBurnedInText = row.getColumn(16).getInt() != 0;
    image.duplicateGroup = row.getColumn(17).getInt64();
    image.facts.bitDepth = row.getColumn(18);
    return image;
}

void insertImages(SQLite::Database& database, const Dataset& dataset)
{
    Sql insert(database, "INSERT INTO images VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    int position = 0;
    for (const ImageRecord& image : dataset.images) {
        const std::string detail = image.facts.detail ? Json(*image.facts.detail).dump() : "";
        insert
            .with(dataset.id, position++, image.file, image.path, image.label, static_cast<int>(image.split),
                  image.patient, Json(image.metadata).dump(), image.size.width(), image.size.height(),
                  image.cachedImageId, image.facts.part, image.facts.format, image.facts.pixelMm, detail,
                  image.maskPath, image.facts.hasBurnedInText, image.duplicateGroup, image.facts.bitDepth)
            .exec();
    }
}

std::vector<CachedImage> readCopies(const Project& project, const Dataset& dataset, std::span<const int> indices)
{
    std::vector<CachedImage> copies;
    project.read([&](SQLite::Database& database) {
        // One transaction, or SQLite would lock and unlock the file for each image.
        const SQLite::Transaction reading(database);
        Sql query(database, "SELECT width, height, channels, deep, data FROM copies WHERE id = ?");
        for (const int index : indices) {
            query.with(dataset.images.at(index).cachedImageId).executeStep();

            copies.push_back({query.getColumn(0), query.getColumn(1), query.getColumn(2),
                              static_cast<CachedImage::Encoding>(query.getColumn(3).getInt()), query.bytes(4)});
        }
    });
    return copies;
}

cv::Mat mapImageValues(const cv::Mat& values, const Dataset& dataset, int index)
{
    return applyIntensityScale(values, dataset.range, dataset.images.at(index).facts.bitDepth);
}

} // namespace

Dataset importDataset(Project& project, const DataSource& source, const Progress& progress)
{
    Dataset dataset;
    project.write([&](SQLite::Database& database) {
        Sql insertDigest(database, "INSERT INTO digests VALUES(?, ?)");
        Sql insertCopy(database, "INSERT INTO copies VALUES(NULL, ?, ?, ?, ?, ?)");
        const auto keep = [&](const CachedImage& copy) {
            insertCopy
                .with(copy.width, copy.height, copy.channels, static_cast<int>(copy.encoding),
                      std::as_bytes(std::span(copy.data)))
                .exec();
            const qint64 id = database.getLastInsertRowid();
            insertDigest.with(id, std::as_bytes(std::span(copy.digest))).exec();
            return id;
        };
        dataset = readDataset(source, {keep, copiesByDigest(database)}, progress);
        checkTrainable(dataset);

        const QString fingerprint = computeFingerprint(dataset);
        Sql same(database, "SELECT coalesce(max(id), 0) FROM datasets WHERE fingerprint = ?");
        same.with(fingerprint).executeStep();
        dataset.id = same.getColumn(0).getInt64();
        same.reset();
        if (dataset.id == 0) {
            Sql(database, "INSERT INTO datasets VALUES(NULL, ?, '')").with(fingerprint).exec();
            dataset.id = database.getLastInsertRowid();
            insertImages(database, dataset);
        }
        if (!dataset.skipped.empty()) // some were skipped after their copy was made
            database.exec("DELETE FROM digests WHERE copy NOT IN (SELECT copy FROM images);"
                          "DELETE FROM copies WHERE id NOT IN (SELECT copy FROM images)");
        writeDescription(project, database, dataset);
    });
    dataset.positiveClass = loadPositiveClass(project);
    return dataset;
}

Dataset loadDataset(const Project& project, qint64 id)
{
    Dataset dataset{.id = id};
    project.read([&](SQLite::Database& database) {
        Sql description(database, "SELECT description FROM datasets WHERE id = ?");
        description.with(id).executeStep();
        Json::parse(description.getColumn(0).getString()).get_to(dataset);
        Sql rows(database, "SELECT * FROM images WHERE dataset = ? ORDER BY position");
        for (rows.with(id); rows.executeStep();)
            dataset.images.push_back(parseImageRow(rows));
    });
    convertPaths(dataset, project, &Project::resolvedPath);
    dataset.positiveClass = loadPositiveClass(project);
    return dataset;
}

void saveDescription(Project& project, const Dataset& dataset)
{
    project.write([&](SQLite::Database& database) { writeDescription(project, database, dataset); });
}

qint64 latestDatasetId(const Project& project)
{
    qint64 id = 0;
    project.read(
        [&](SQLite::Database& database) { id = database.execAndGet("SELECT max(id) FROM datasets").getInt64(); });
    return id;
}

cv::Mat loadCachedImage(const Project& project, const Dataset& dataset, int index)
{
    return loadCachedImages(project, dataset, std::array{index}).front();
}

std::vector<cv::Mat> loadCachedImages(const Project& project, const Dataset& dataset, std::span<const int> indices)
{
    const std::vector<CachedImage> packed = readCopies(project, dataset, indices);
    std::vector<cv::Mat> copies(packed.size());
    parallelFor(static_cast<int>(packed.size()),
                [&](int i) { copies[i] = mapImageValues(packed[i].unpack(), dataset, indices[i]); });
    return copies;
}

std::optional<cv::Mat> loadSourceImage(const Project& project, const Dataset& dataset, int index)
{
    const cv::Mat copy = loadCachedImage(project, dataset, index);
    const ImageRecord& record = dataset.images.at(index);
    try {
        SourceImages sources(dataset);
        const auto gaveCopy = [&](const cv::Mat& image) {
            // Another machine's JPEG decoder may round differently.
            const cv::Mat shrunk = mapImageValues(resizeImage(image, copy.size()), dataset, index);
            return shrunk.type() == copy.type() && cv::norm(shrunk, copy, cv::NORM_INF) <= 2;
        };
        const cv::Mat full = sources.readValues(record);
        const bool same = QSize(full.cols, full.rows) == record.size &&
                          (gaveCopy(full) || gaveCopy(sources.readValues(record, minDecodedSize)));
        return same ? std::optional(mapImageValues(full, dataset, index)) : std::nullopt;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

cv::Mat loadFullImage(const Project& project, const Dataset& dataset, int index)
{
    cv::Mat copy = loadCachedImage(project, dataset, index);
    if (dataset.images.at(index).size == QSize(copy.cols, copy.rows))
        return copy;
    return loadSourceImage(project, dataset, index).value_or(copy);
}

Pixels loadPixels(const Project& project, const Dataset& dataset, std::span<const int> indices, int side)
{
    Pixels pixels{side, dataset.channels};
    pixels.values.reserve(indices.size() * pixels.valuesPerImage());
    // In parts, so that other threads get their turn and the compressed copies never pile up.
    constexpr std::size_t chunk = 512;
    for (std::size_t start = 0; start < indices.size(); start += chunk) {
        const auto copies =
            readCopies(project, dataset, indices.subspan(start, std::min(chunk, indices.size() - start)));
        const auto unpack = [&](int i) { return mapImageValues(copies[i].unpack(), dataset, indices[start + i]); };
        const Pixels part = toPixels(static_cast<int>(copies.size()), unpack, side, dataset.channels);
        pixels.values.insert(pixels.values.end(), part.values.begin(), part.values.end());
    }
    return pixels;
}

void copyProject(const Project& project, const QString& path)
{
    const QFileInfo target(path);
    const QTemporaryDir directory(target.absoluteFilePath() + ".XXXXXX");
    if (!directory.isValid())
        throw UserError(QObject::tr("Cannot write %1: %2.").arg(path, directory.errorString()));
    const QString draft = directory.filePath(target.fileName());
    project.read([&](SQLite::Database& database) { Sql(database, "VACUUM INTO ?").with(draft).exec(); });
    // A journal left by the file that is replaced would be played into the new one.
    QFile::remove(target.absoluteFilePath() + "-journal");
    std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), target.filesystemFilePath());

    Project copy(path, Project::Opening::Existing);
    copy.write([&](SQLite::Database& database) {
        for (qint64 id = latestDatasetId(project); id > 0; --id)
            writeDescription(copy, database, loadDataset(project, id));
    });
}

} // namespace biaslens
