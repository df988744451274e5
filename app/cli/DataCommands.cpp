#include "app/cli/Console.h"
#include "app/cli/DatasetDescription.h"
#include "app/cli/ImageOptions.h"
#include "app/cli/ProjectOptions.h"
#include "app/cli/SourceOptions.h"
#include "core/common/Files.h"
#include "core/imageio/ImageFile.h"
#include "core/imageio/ImageOps.h"
#include "core/import/Import.h"
#include "core/recipes/Recipes.h"
#include "core/recipes/RemoteSets.h"
#include "core/workflow/Relink.h"

#include <QDir>

namespace biaslens {
namespace {

struct InspectOptions {
    DataSource source;
    InspectOutputs outputs;
};

struct ImportOptions {
    DataSource source;
    QString projectPath;
};

struct PreviewOptions {
    QString imagePath;
    QString outputPath;
    ReadOptions reading{.ownWindow = true};
};

struct RelinkOptions {
    ProjectOptions project;
    QString directory;
};

CommandResult runInspect(const InspectOptions& options)
{
    return describeDataset(inspectDataset(options.source, printProgress), options.outputs);
}

CommandResult runImport(const ImportOptions& options)
{
    return describeDataset(*importIntoProject(options.projectPath, options.source).dataset, {});
}

CommandResult runPreview(const PreviewOptions& options)
{
    const Decoded decoded = decodeNamed(options.imagePath, options.reading);
    const cv::Mat image = toEightBit(decoded.pixels, {});
    writeFile(options.outputPath, encodePng(image));
    return {{{"out", options.outputPath}, {"width", image.cols}, {"height", image.rows}, {"format", decoded.format}},
            {options.outputPath}};
}

CommandResult runRelink(const RelinkOptions& options)
{
    const QString root = relinked(openStudy(options.project), options.directory, printProgress).dataset->root;
    return {{{"root", root}}, {QObject::tr("The images were found in %1.").arg(root)}};
}

CommandResult runMakeDataset(const RecipeOptions& options)
{
    const auto skipped = makeDataset(options, printProgress);
    printSkippedFiles(skipped);
    const QString train = QDir(options.out).filePath("train.csv");
    const QString test = QDir(options.out).filePath("test.csv");
    return {{{"train", train}, {"test", test}, {"skipped", serializeSkippedFiles(skipped)}}, {train, test}};
}

void addMakeDatasetCommand(Parser& parser)
{
    auto [command, recipe] =
        parser.addCommand("make-dataset", Help::tr("Make a data set with a known bias"), runMakeDataset);
    CLI::App* make = command.app;
    addText(make, "recipe", recipe.recipe, recipeNames().join(", ").toStdString())->required();
    addText(make, "--source", recipe.source.path, Help::tr("The data that the recipe starts from"));
    addText(make, "--download", recipe.download,
            Help::tr("Fetch the source first: ") + remoteSetNames().join(", ").toStdString());
    addSourceOptions(make, recipe.source);
    addText(make, "--bias", recipe.bias,
            Help::tr("For planted; one, or two separated by a comma: ") + plantedBiasNames().join(", ").toStdString());
    addText(make, "--class", recipe.markedClass, Help::tr("For planted: the class that gets it. Default: the last"));
    make->add_option("--strength", recipe.strength, Help::tr("For planted. Default: 1"))->check(between(0.05, 4));
    make->add_option("--conflicting", recipe.conflicting,
                     Help::tr("The share that goes against the bias, such as 0.01"));
    make->add_option("--seed", recipe.seed, Help::tr("Default: 0"))->check(between(0, 1e9));
    addText(make, "--out", recipe.out, Help::tr("A new folder"))->required();
}

} // namespace

void addDataCommands(Parser& parser)
{
    auto [inspect, inspectOptions] =
        parser.addCommand("inspect", Help::tr("Show how the data is understood"), runInspect);
    addDataArgument(inspect.app, inspectOptions.source);
    addSourceOptions(inspect.app, inspectOptions.source);
    inspect.addOutput("--skipped", inspectOptions.outputs.skippedPath, Help::tr("Write the skipped files to this CSV"));
    inspect.addOutput("--duplicates", inspectOptions.outputs.duplicatesPath,
                      Help::tr("Write the duplicates to this CSV"));

    auto [importer, importOptions] =
        parser.addCommand("import", Help::tr("Add data to a project without training"), runImport);
    addDataArgument(importer.app, importOptions.source);
    addSourceOptions(importer.app, importOptions.source);
    addText(importer.app, "--out", importOptions.projectPath, Help::tr("The project, new or existing"))->required();

    auto [preview, previewOptions] =
        parser.addCommand("preview", Help::tr("Write an image as it is decoded"), runPreview);
    addText(preview.app, "image", previewOptions.imagePath,
            Help::tr("An image file, or FILE#PART such as scan.nii#slice-3"))
        ->required();
    preview.addOutput("--out", previewOptions.outputPath, Help::tr("The PNG file"))->required();
    preview.app->add_flag("!--no-window", previewOptions.reading.ownWindow,
                          Help::tr("All of a DICOM file's values, not its window"));
    addTileOptions(preview.app, previewOptions.reading);

    auto [relink, relinkOptions] =
        parser.addCommand("relink", Help::tr("Find source images that have moved"), runRelink);
    addProjectOptions(relink, relinkOptions.project);
    addText(relink.app, "folder", relinkOptions.directory, Help::tr("Where they are now"))->required();

    addMakeDatasetCommand(parser);
}

} // namespace biaslens
