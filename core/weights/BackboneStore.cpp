#include "core/weights/BackboneStore.h"

#include "core/common/Memory.h"
#include "core/common/UserError.h"
#include "core/download/FileDownload.h"
#include "core/download/Sha256.h"
#include "core/weights/CheckpointLayout.h"
#include "core/weights/Safetensors.h"

#include <QDir>
#include <QStandardPaths>

#include <format>

namespace biaslens {
namespace {

QString getWeightsPath(const QString& directory)
{
    return QDir(directory).filePath(backboneWeightsFileName);
}

QString getConfigPath(const QString& directory)
{
    return QDir(directory).filePath(backboneConfigFileName);
}

bool hasCheckpointFiles(const QString& directory)
{
    return !directory.isEmpty() && QFileInfo(getConfigPath(directory)).isFile() &&
           QFileInfo(getWeightsPath(directory)).isFile();
}

/// Replaces `auto` with `none`, a catalogue name or a directory.
QString expandAutoRequest(const QString& request)
{
    if (request != "auto")
        return request;
    if (const QString value = qEnvironmentVariable("BIASLENS_BACKBONE"); !value.isEmpty() && value != "auto")
        return value;
    const BackboneCatalogueEntry& entry = getBackboneCatalogue().first();
    return findCachedBackbone(entry) ? entry.name : "none";
}

/// A copy of a catalogue checkpoint has the catalogue's name, and any other checkpoint has its directory's.
BackboneSource identifyDirectory(const QString& directory)
{
    const QDir absolute(QDir::cleanPath(QDir(directory).absolutePath()));
    BackboneSource source{absolute.dirName(), absolute.path(), computeFileSha256(getWeightsPath(directory))};
    for (const BackboneCatalogueEntry& entry : getBackboneCatalogue())
        if (entry.weights.sha256 == source.sha256)
            source.name = entry.name;
    return source;
}

QString formatShape(const std::vector<std::int64_t>& shape)
{
    return QString::fromStdString(std::format("{}", shape)).left(100);
}

/// A checkpoint with a task head stores the backbone's tensors under the model type.
std::string detectNamePrefix(const SafetensorsReader& reader)
{
    for (const std::string prefix : {"dinov2.", "dinov2_with_registers."})
        if (reader.findEntry(prefix + "embeddings.cls_token"))
            return prefix;
    return {};
}

/// Checks all shapes, and that the tensors fit into memory, before any is read.
void checkTensorEntries(const SafetensorsReader& reader, const CheckpointLayout& layout, const std::string& prefix,
                        const QString& path)
{
    qint64 byteCount = 0;
    for (const ExpectedTensor& expected : layout.tensors) {
        const QString name = QString::fromStdString(prefix + expected.name);
        const SafetensorsReader::Entry* entry = reader.findEntry(prefix + expected.name);
        if (!expected.isStored)
            continue;
        if (!entry)
            throw UserError(QObject::tr("%1 has no tensor %2.").arg(path, name));
        if (entry->shape != expected.shape)
            throw UserError(QObject::tr("Tensor %1 of %2 has the shape %3, but config.json implies %4.")
                                .arg(name, path, formatShape(entry->shape), formatShape(expected.shape)));
        byteCount += entry->elementCount * qint64{sizeof(float)};
    }
    if (reader.findEntry(prefix + std::format("encoder.layer.{}.norm1.weight", layout.config.layerCount)))
        throw UserError(QObject::tr("%1 has more layers than num_hidden_layers (%2) in config.json.")
                            .arg(path, QString::number(layout.config.layerCount)));
    if (const auto available = getAvailableMemory(); available && byteCount > *available)
        throw UserError(
            QObject::tr("%1 needs %2 MB of memory, but only %3 MB are available.")
                .arg(path, QString::number(byteCount / 1'000'000), QString::number(*available / 1'000'000)));
}

} // namespace

QString getBackboneCacheDirectory(const BackboneCatalogueEntry& entry)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/biaslens/backbones/" + entry.name;
}

std::optional<BackboneSource> findCachedBackbone(const BackboneCatalogueEntry& entry)
{
    // A download is verified before it gets its final name, and again by loadCheckpoint, so sizes suffice here.
    const QString directory = getBackboneCacheDirectory(entry);
    if (QFileInfo(getConfigPath(directory)).size() != entry.config.byteCount ||
        QFileInfo(getWeightsPath(directory)).size() != entry.weights.byteCount)
        return std::nullopt;
    return BackboneSource{entry.name, directory, entry.weights.sha256};
}

std::optional<BackboneSource> resolveBackbone(const QString& request)
{
    const QString expanded = expandAutoRequest(request);
    if (expanded == "none")
        return std::nullopt;
    if (const BackboneCatalogueEntry* entry = findCatalogueEntry(expanded)) {
        if (auto source = findCachedBackbone(*entry))
            return source;
        if (!hasCheckpointFiles(expanded))
            throw UserError(
                QObject::tr("The backbone %1 is not downloaded. Run “biaslens backbone %1 --fetch”, or name "
                            "a directory with its config.json and model.safetensors.")
                    .arg(expanded));
    }
    if (!hasCheckpointFiles(expanded))
        throw UserError(QObject::tr("The backbone “%1” is neither a directory with config.json and model.safetensors, "
                                    "nor one of: %2.")
                            .arg(expanded, (QStringList{"auto", "none"} + listBackboneNames()).join(", ")));
    readCheckpointLayout(expanded); // rejects an unsupported model before its weights are hashed
    return identifyDirectory(expanded);
}

bool isBackboneAvailable(const QString& request)
{
    const QString expanded = expandAutoRequest(request);
    const BackboneCatalogueEntry* entry = findCatalogueEntry(expanded);
    return expanded != "none" && ((entry && findCachedBackbone(*entry)) || hasCheckpointFiles(expanded));
}

std::optional<BackboneSource> findBackboneByHash(const QString& sha256, const QString& directoryHint)
{
    for (const BackboneCatalogueEntry& entry : getBackboneCatalogue())
        if (auto source = findCachedBackbone(entry); source && source->sha256 == sha256)
            return source;
    for (const QString& directory : {directoryHint, qEnvironmentVariable("BIASLENS_BACKBONE")})
        if (hasCheckpointFiles(directory) && QFileInfo(getWeightsPath(directory)).isReadable())
            if (BackboneSource source = identifyDirectory(directory); source.sha256 == sha256)
                return source;
    return std::nullopt;
}

BackboneCheckpoint loadCheckpoint(const BackboneSource& source)
{
    const CheckpointLayout layout = readCheckpointLayout(source.directory);
    const QString path = getWeightsPath(source.directory);
    if (computeFileSha256(path) != source.sha256)
        throw UserError(QObject::tr("%1 does not have the expected SHA-256 (%2). Restore the file, or repair a "
                                    "downloaded backbone with “biaslens backbone --fetch”.")
                            .arg(path, source.sha256));
    SafetensorsReader reader(path);
    const std::string prefix = detectNamePrefix(reader);
    checkTensorEntries(reader, layout, prefix, path);
    BackboneCheckpoint checkpoint{source.name.toStdString(), source.sha256.toStdString(), layout.config};
    for (const auto& [name, shape, isStored] : layout.tensors)
        checkpoint.weights[name] =
            isStored ? reader.readTensor(prefix + name) : WeightArray{shape, std::vector<float>(shape.front())};
    return checkpoint;
}

BackboneSource downloadBackbone(const BackboneCatalogueEntry& entry, const Progress& progress)
{
    const QString directory = getBackboneCacheDirectory(entry);
    const QString baseUrl = getRepositoryUrl(entry).toString() + "/resolve/" + entry.revision + '/';
    // The weights come last, because scripts/setup.sh takes their presence for a complete download.
    for (const auto& [name, file] :
         {std::pair(backboneConfigFileName, entry.config), std::pair(backboneWeightsFileName, entry.weights)})
        downloadFile({baseUrl + name, file.sha256, file.byteCount}, QDir(directory).filePath(name), progress);
    return {entry.name, directory, entry.weights.sha256};
}

BackboneSource downloadBackbone(const QString& name, const Progress& progress)
{
    const BackboneCatalogueEntry* entry = findCatalogueEntry(name);
    if (!entry)
        throw UserError(
            QObject::tr("“%1” cannot be downloaded. Choose one of: %2.").arg(name, listBackboneNames().join(", ")));
    return downloadBackbone(*entry, progress);
}

} // namespace biaslens
