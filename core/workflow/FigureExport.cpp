#include "core/workflow/FigureExport.h"

#include "core/common/Files.h"
#include "core/common/UserError.h"
#include "core/figure/FigureFiles.h"
#include "core/workflow/ChartPanels.h"
#include "core/workflow/ConceptPictures.h"
#include "core/workflow/PicturePanels.h"
#include "core/workflow/StudyFindings.h"

namespace biaslens {
namespace {

void writeSweep(const Study& study, FigurePlan plan, const QString& path, const Progress& progress)
{
    constexpr int steps = 20;
    plan.pins = selectViews(selectShortcut(study, plan.shortcut, progress), plan).first;
    plan.random = false;
    plan.pins.resize(std::min<std::size_t>(plan.pins.size(), 6));
    plan.rows = {Picture::Original, Picture::Perturbed};
    plan.layout = "rows";
    plan.panels = {"pictures"};
    plan.preset = "slides";
    plan.widthMm = 0;
    // One name for the row, or the layout would jump.
    plan.labels[pictureName(Picture::Perturbed, true)] =
        plan.labels.value(pictureName(Picture::Perturbed, false), pictureName(Picture::Perturbed, false));
    QList<QImage> frames;
    for (int step = 0; step <= steps; ++step) {
        progress(QObject::tr("Drawing"), step, steps);
        for (ViewRequest& pin : plan.pins)
            pin.overshoot = maxOvershoot * step / steps;
        frames += figureImage(buildFigure(study, plan, progress), 96);
    }
    writeAnimation(frames, path);
}

} // namespace

QList<std::pair<QString, QString>> figureLayouts()
{
    return {{"rows", QObject::tr("Rows of images")},
            {"grid", QObject::tr("Grid of target classes")},
            {"sweep", QObject::tr("Overshoot sweep")}};
}

QList<std::pair<QString, QString>> figurePanels()
{
    return {{"pictures", QObject::tr("Pictures")},
            {"concepts", QObject::tr("Concepts")},
            {"cues", QObject::tr("Cues")},
            {"region", QObject::tr("Where classes differ")},
            {"groups", QObject::tr("Accuracy by group")},
            {"bias-map", QObject::tr("Map of the shortcut")},
            {"signal-map", QObject::tr("Map of the signal")},
            {"balanced", QObject::tr("Balanced accuracy")},
            {"accuracy", QObject::tr("Plain accuracy")},
            {"loss", QObject::tr("Loss")},
            {"reliance", QObject::tr("Audit: error gaps")},
            {"edits", QObject::tr("Audit: flip rates")},
            {"roc", QObject::tr("Audit: ROC")},
            {"calibration", QObject::tr("Audit: calibration")}};
}

FigurePlan loadFigurePlan(const Study& study, const Json& saved)
{
    FigurePlan plan = saved.empty() ? FigurePlan() : saved.get<FigurePlan>();
    // Pins pass from run to run, also to one that cannot draw them.
    if (study.isTrained() && !study.canDraw() && plan.panels.contains("pictures") && plan.shortcut.isEmpty())
        return {.panels = {"cues", "groups", "accuracy"}};
    if (!saved.empty() || !study.canDraw() || !study.getEditor()->reachesTypicalBias())
        return plan;
    // No edit shows all that tells two sources apart, so a real image does.
    const bool isSource = parseConceptId(study.getDrawnId()) == ConceptType::Source;
    return {.overshoot = typicalOvershoot,
            .rows = {Picture::Original, Picture::Perturbed, isSource ? Picture::Counterpart : Picture::Difference}};
}

Figure buildFigure(const Study& study, const FigurePlan& plan, const Progress& progress)
{
    Figure figure{FigureStyle::preset(plan.preset, plan.widthMm), plan.title};
    if (plan.panels.isEmpty() || plan.panels.size() > 26)
        throw UserError(QObject::tr("Choose at least one panel."));
    const bool usesColumn = !plan.column.isEmpty() && std::ranges::any_of(plan.panels, [](const QString& kind) {
        return kind == "groups" || kind.endsWith("-map");
    });
    const Study disclosed = usesColumn ? discloseColumns(study, {plan.column}, progress) : study;
    QStringList captions;
    for (const QString& kind : plan.panels) {
        auto [panel, caption] = kind == "pictures"   ? picturePanel(study, plan, progress)
                                : kind == "concepts" ? createConceptPanel(study, progress)
                                                     : chartPanel(disclosed, kind, plan.column, progress);
        const QString letter = panelLetter(figure.style, static_cast<int>(figure.panels.size()));
        captions += plan.panels.size() > 1 ? '(' + letter + ") " + caption : caption;
        figure.panels.push_back(std::move(panel));
    }
    const QString origin =
        study.dataset->synthetic ? QObject::tr("The originals are synthetic, not real specimens.") : QString();
    figure.caption = (captions << origin).join(' ').trimmed();
    figure.footnote = figure.style.exact ? origin : figure.caption;
    figure.forLabels([&](QString& label) {
        if (!label.isEmpty() && !figure.originalLabels.contains(label))
            figure.originalLabels += label;
        label = plan.labels.value(label, label);
    });
    return figure;
}

Figure exportFigure(const Study& study, const FigurePlan& plan, const QString& path, const Progress& progress)
{
    const bool animated = path.endsWith(".gif", Qt::CaseInsensitive);
    FigurePlan shown = plan;
    if (animated) {
        shown.panels = {"pictures"};
        shown.layout = "sweep";
    }
    Figure figure = buildFigure(study, shown, progress);
    if (animated)
        writeSweep(study, plan, path, progress);
    else
        writeFigure(figure, path);
    Json training = study.run->settings;
    training.erase("backbone"); // it may be a path, and the hash identifies it
    const Json settings{
        {"biaslens", BIASLENS_VERSION}, {"run", study.run->id}, {"training", training}, {"figure", plan}};
    writeFile(path + figureCompanions[0], QByteArray::fromStdString(settings.dump(2) + '\n'));
    writeFile(path + figureCompanions[1], (QString(plan.title + '\n' + figure.caption).trimmed() + '\n').toUtf8());
    return figure;
}

} // namespace biaslens
