#include "app/cli/Console.h"
#include "app/cli/ProjectOptions.h"
#include "core/common/Files.h"
#include "core/common/UserError.h"
#include "core/workflow/PicturePanels.h"
#include "core/workflow/SavePictures.h"
#include "core/workflow/StudyFindings.h"

namespace biaslens {
namespace {

struct PerturbOptions {
    ProjectOptions project;
    QStringList imagePaths;
    QString target;
    QString shortcut;
    std::optional<double> overshootPercent;
    QString outputDirectory;
};

/// Each set value overrides the saved plan.
struct FigureOptions {
    ProjectOptions project;
    QString outputPath;
    QString settingsPath;
    std::optional<QString> preset;
    std::optional<QString> layout;
    std::optional<QString> column;
    std::optional<QString> shortcut;
    std::optional<QString> title;
    std::optional<int> randomCount;
    std::optional<int> seed;
    std::optional<double> widthMm;
    std::optional<double> overshootPercent;
    std::vector<std::string> panels;
    std::vector<Picture> rows;
    QStringList shownColumns;
};

Json serializeProbabilities(const Dataset& dataset, const Probabilities& probabilities)
{
    Json object;
    for (int label = 0; label < dataset.classes.size(); ++label)
        object[dataset.classes[label].toStdString()] = probabilities[label];
    return object;
}

CommandResult runPerturb(const PerturbOptions& options)
{
    const Study study = selectShortcut(openTrainedStudy(options.project), options.shortcut, printProgress);
    const int target = findClass(*study.dataset, options.target);
    const double percent = options.overshootPercent.value_or(100 * defaultOvershoot);
    ViewRenderer renderer = rendererForFiles(study, options.imagePaths);
    const std::string shortcutId = study.getDrawnId();
    CommandResult result{{{"target", study.dataset->classes[target]},
                          {"overshoot", percent},
                          {"shortcut", shortcutId.empty() ? Json() : Json(shortcutId)}}};
    printMessage(describeDrawnShortcut(study, printProgress));
    for (int index = 0; index < options.imagePaths.size(); ++index) {
        const QString& file = options.imagePaths[index];
        printProgress(QObject::tr("Drawing"), index, options.imagePaths.size());
        const SavedView saved = savePictures(renderer, {index, target, percent / 100}, file, options.outputDirectory);
        const std::array outcomes{"reached", "already_there", "unreachable"};
        Json entry{{"file", file}, {"outcome", outcomes.at(static_cast<std::size_t>(saved.outcome))}};
        for (const auto& [kind, path] : saved.files) {
            entry[kind.toStdString()] = path;
            result.lines += path;
        }
        for (const PredictionChange& change : saved.predictionChanges)
            entry["probabilities"][getKey(change.classifier)] = {
                {"before", serializeProbabilities(*study.dataset, change.before)},
                {"after", serializeProbabilities(*study.dataset, change.after)}};
        result.json["images"].push_back(entry);
        if (saved.outcome != BiasPath::Outcome::Reached)
            printMessage(file + ": " +
                         missingPictureNote({.outcome = saved.outcome}, Picture::Perturbed, options.target));
    }
    return result;
}

void applyFigureOptions(FigurePlan& plan, const FigureOptions& options)
{
    if (options.preset) {
        plan.preset = *options.preset;
        plan.widthMm = FigureStyle::preset(plan.preset).widthMm;
    }
    plan.layout = options.layout.value_or(plan.layout);
    plan.column = options.column.value_or(plan.column);
    plan.shortcut = options.shortcut.value_or(plan.shortcut);
    if (!options.panels.empty())
        plan.panels = Json(options.panels).get<QStringList>();
    plan.random = plan.random || options.randomCount || options.seed;
    plan.count = options.randomCount.value_or(plan.count);
    plan.seed = options.seed.value_or(plan.seed);
    plan.widthMm = options.widthMm.value_or(plan.widthMm);
    plan.title = options.title.value_or(plan.title);
    if (!options.rows.empty())
        plan.rows = options.rows;
    if (options.overshootPercent) {
        plan.overshoot = *options.overshootPercent / 100;
        for (ViewRequest& pin : plan.pins)
            pin.overshoot = plan.overshoot;
    }
}

CommandResult runFigure(const FigureOptions& options)
{
    ProjectOptions project = options.project;
    Json saved;
    if (!options.settingsPath.isEmpty()) {
        saved = Json::parse(readFile(options.settingsPath).toStdString(), nullptr, false);
        if (!saved.contains("figure") || !saved.contains("run"))
            throw UserError(QObject::tr("%1 does not hold a figure's settings.").arg(options.settingsPath));
        project.runId = project.runId != 0 ? project.runId : saved["run"].get<qint64>();
    }
    const Study study = discloseColumns(openTrainedStudy(project), options.shownColumns, printProgress);
    printMissingSourcesNote(study);
    const Json savedPlan =
        saved.is_null() ? study.project->state(study.run->id, figureStateKey) : completeFigurePlan(saved["figure"]);
    const Study drawing = selectShortcut(study, options.shortcut.value_or(QString()), printProgress);
    FigurePlan plan = loadFigurePlan(drawing, savedPlan);
    applyFigureOptions(plan, options);
    const Figure figure = exportFigure(study, plan, options.outputPath, printProgress);
    return {{{"out", options.outputPath},
             {"views", plan.panels.contains("pictures")
                           ? selectViews(selectShortcut(study, plan.shortcut, printProgress), plan).first.size()
                           : 0},
             {"caption", figure.caption},
             {"random", plan.drawsAtRandom()}},
            {options.outputPath}};
}

template <typename Text>
void addDrawingOptions(CLI::App* command, Text& shortcut, std::optional<double>& overshootPercent)
{
    addText(command, "--shortcut", shortcut,
            Help::tr("The id of the shortcut to draw. Default: the run's leading one"));
    command->add_option("--overshoot", overshootPercent, Help::tr("In percent of the step to the class boundary"))
        ->check(between(0, 100 * maxOvershoot));
}

std::string listKeys(const QList<std::pair<QString, QString>>& choices)
{
    QStringList keys;
    for (const auto& [key, name] : choices)
        keys += key;
    return keys.join(", ").toStdString();
}

void addFigureCommand(Parser& parser)
{
    auto [command, options] =
        parser.addCommand("figure", Help::tr("Export the pinned views, or random ones"), runFigure);
    CLI::App* figure = command.app;
    command.needsFonts = true;
    addProjectOptions(command, options.project);
    command
        .addOutput("--out", options.outputPath,
                   Help::tr("A .png, .tif, .svg or .pdf file, or .gif for an animated sweep"), figureCompanions)
        ->required();
    addShowColumnOption(figure, options.shownColumns);
    addText(figure, "--preset", options.preset, FigureStyle::presetNames().join(", ").toStdString());
    addText(figure, "--layout", options.layout, listKeys(figureLayouts()));
    figure->add_option("--panels", options.panels, Help::tr("Separated by commas: ") + listKeys(figurePanels()))
        ->delimiter(',')
        ->allow_extra_args(false);
    addText(figure, "--column", options.column, Help::tr("Colours the maps and makes the groups. Default: the label"));
    addText(figure, "--settings", options.settingsPath, Help::tr("Regenerate an export from its .settings.json"));
    figure->add_option("--random", options.randomCount, Help::tr("Draw this many images at random"))
        ->check(between(1, maxPanelViews));
    figure->add_option("--seed", options.seed, Help::tr("Draw at random, from this seed"))->check(between(0, 1e9));
    figure->add_option("--width", options.widthMm, Help::tr("In mm"))->check(between(60, 400));
    addText(figure, "--title", options.title, Help::tr("Printed above the panel"));
    asWords<Picture>(figure->add_option("--rows", options.rows, Help::tr("Separated by commas"))->delimiter(','),
                     {{"original", Picture::Original},
                      {"reconstruction", Picture::Reconstruction},
                      {"perturbed", Picture::Perturbed},
                      {"transferred", Picture::Transferred},
                      {"swapped", Picture::Swapped},
                      {"similar", Picture::Counterpart},
                      {"difference", Picture::Difference}});
    addDrawingOptions(figure, options.shortcut, options.overshootPercent);
}

} // namespace

void addPictureCommands(Parser& parser)
{
    auto [command, options] =
        parser.addCommand("perturb", Help::tr("Move images' shortcut towards a class"), runPerturb);
    addProjectOptions(command, options.project);
    const auto setImages = [&paths = options.imagePaths](const std::vector<std::string>& files) {
        paths = Json(files).get<QStringList>();
    };
    command.app->add_option_function<std::vector<std::string>>("images", setImages, Help::tr("Image files"))
        ->required();
    addText(command.app, "--out", options.outputDirectory, Help::tr("The folder for the pictures"))->required();
    addText(command.app, "--target", options.target, Help::tr("The class to move towards"))->required();
    addDrawingOptions(command.app, options.shortcut, options.overshootPercent);
    addFigureCommand(parser);
}

} // namespace biaslens
