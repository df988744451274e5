#include "app/cli/Console.h"
#include "app/cli/Parser.h"
#include "core/weights/BackboneStore.h"

namespace biaslens {
namespace {

struct BackboneCommandOptions {
    QString request;
    bool shouldFetch = false;
};

/// Loads the checkpoint, so that a corrupt or unsupported one is an error.
CommandResult describeAvailableBackbone(const BackboneSource& source)
{
    const BackboneConfig config = loadCheckpoint(source).config;
    return {{{"name", source.name},
             {"available", true},
             {"directory", source.directory},
             {"sha256", source.sha256},
             {"hidden_size", config.hiddenSize},
             {"layers", config.layerCount},
             {"patch_size", config.patchSize},
             {"registers", config.registerCount}},
            {QObject::tr("The backbone %1 is verified, in %2.").arg(source.name, source.directory),
             "SHA-256: " + source.sha256}};
}

CommandResult describeMissingBackbone(const BackboneCatalogueEntry& entry)
{
    const QString url = getRepositoryUrl(entry).toString(QUrl::RemoveUserInfo);
    return {{{"name", entry.name},
             {"available", false},
             {"directory", getBackboneCacheDirectory(entry)},
             {"sha256", entry.weights.sha256},
             {"url", url},
             {"bytes", entry.weights.byteCount},
             {"licence", entry.licence}},
            {QObject::tr("The backbone %1 is not downloaded. --fetch downloads %2 MB from %3, under the licence %4.")
                 .arg(entry.name, QString::number(entry.weights.byteCount / 1'000'000), url, entry.licence)}};
}

CommandResult runBackbone(const BackboneCommandOptions& options)
{
    const BackboneCatalogueEntry& defaultEntry = getBackboneCatalogue().first();
    const QString request = options.request.isEmpty() ? "auto" : options.request;
    if (options.shouldFetch)
        return describeAvailableBackbone(
            downloadBackbone(request == "auto" ? defaultEntry.name : request, printProgress));
    if (const BackboneCatalogueEntry* entry = findCatalogueEntry(request); entry && !isBackboneAvailable(request))
        return describeMissingBackbone(*entry);
    if (const auto source = resolveBackbone(request))
        return describeAvailableBackbone(*source);
    if (request == "none" || qEnvironmentVariable("BIASLENS_BACKBONE") == "none")
        return {{{"name", "none"}, {"available", false}}, {QObject::tr("The backbone is set to “none”.")}};
    return describeMissingBackbone(defaultEntry);
}

} // namespace

void addBackboneCommand(Parser& parser)
{
    auto [command, options] =
        parser.addCommand("backbone", Help::tr("Verify or download the pretrained backbone"), runBackbone);
    addText(command.app, "name", options.request,
            Help::tr("A checkpoint directory, or one of: ") + listBackboneNames().join(", ").toStdString());
    command.app->add_flag("--fetch", options.shouldFetch, Help::tr("Download it, unless the cache has it"));
}

} // namespace biaslens
