#include "core/workflow/PicturePanels.h"

#include "core/common/Format.h"
#include "core/common/Shuffle.h"
#include "core/common/UserError.h"
#include "core/findings/ImageSelection.h"
#include "core/report/FindingsText.h"
#include "core/report/RunText.h"
#include "core/report/TrainingText.h"
#include "core/views/Change.h"
#include "core/workflow/StudyFindings.h"

#include <ranges>

namespace biaslens {
namespace {

constexpr int maxTargetCount = 20;

QString generatedMark()
{
    return QObject::tr("(generated)");
}

PicturePanel::Cell createCell(const Dataset& dataset, const View& view, Picture picture)
{
    const ImageRecord& image = dataset.images.at(view.request.image);
    return {view.pictures.at(picture), missingPictureNote(view, picture, dataset.classes.at(view.request.target)),
            view.aspect, picture == Picture::Original ? image.facts.pixelMm * image.size.width() : 0};
}

ColourBar differenceBar()
{
    cv::Mat1f ramp(1, 256);
    for (int step = 0; step < ramp.cols; ++step)
        ramp(step) = 0.5F * static_cast<float>(step) / 255;
    return {QObject::tr("Difference, of the intensity range"),
            toQImage(differenceMap(ramp)),
            {{0, formatPercent(0)}, {0.5, formatPercent(0.25)}, {1, "≥ " + formatPercent(0.5)}}};
}

/// A scale bar hides part of its picture, so one serves for all that have the same scale.
PicturePanel withFewScaleBars(PicturePanel panel)
{
    std::vector<double*> widths;
    for (PicturePanel::Column& column : panel.columns)
        for (PicturePanel::Cell& cell : column.cells)
            if (cell.widthMm > 0)
                widths.push_back(&cell.widthMm);
    if (std::ranges::all_of(widths, [&](const double* width) { return *width == *widths.front(); }))
        for (std::size_t later = 1; later < widths.size(); ++later)
            *widths[later] = 0;
    return panel;
}

/// The thesis's figure 6.1: a row for each kind of picture, a column for each view.
PicturePanel inRows(const Study& study, const std::vector<ViewRequest>& requests, const std::vector<Picture>& rows)
{
    PicturePanel panel;
    const bool neutral = !study.drawsRegion() && std::ranges::all_of(requests, isNeutral, &ViewRequest::overshoot);
    for (const Picture picture : rows)
        panel.rowLabels += pictureName(picture, neutral) + (isGenerated(picture) ? '\n' + generatedMark() : QString());
    for (const View& view : study.renderer().render(requests, rows)) {
        panel.columns.push_back({describeMove(*study.dataset, view.request), formatPercent(view.request.overshoot)});
        for (const Picture picture : rows)
            panel.columns.back().cells.push_back(createCell(*study.dataset, view, picture));
    }
    if (std::ranges::count(rows, Picture::Difference) > 0)
        panel.colourBar = differenceBar();
    return panel;
}

/// A row for each image: its original, then a column for each target class or, in a sweep, each overshoot.
PicturePanel inColumns(const Study& study, const std::vector<ViewRequest>& requests, Picture changed, bool sweep)
{
    const Dataset& dataset = *study.dataset;
    const std::vector overshoots{0.0, 0.5, 1.0, 1.5, 2.0, 3.0, maxOvershoot};
    const auto count = sweep ? std::ssize(overshoots) : std::min<qsizetype>(dataset.classes.size(), maxTargetCount);
    PicturePanel panel{.columns = {{pictureName(Picture::Original, false)}}};
    for (int column = 0; column < count; ++column)
        panel.columns.push_back(
            {sweep ? formatPercent(overshoots[column]) : "→ " + dataset.classes[column], generatedMark()});
    ViewRenderer renderer = study.renderer();
    std::vector<ViewRequest> shown;
    for (const ViewRequest& request : requests) {
        std::vector<ViewRequest> row(count, request);
        for (int column = 0; column < count; ++column)
            row[column] = {request.image, sweep ? request.target : column,
                           sweep ? overshoots[column] : request.overshoot};
        if (std::ranges::count(shown, row.front()) > 0)
            continue;
        shown.push_back(row.front());
        panel.rowLabels +=
            sweep ? describeMove(dataset, request)
                  : dataset.classes[dataset.images[request.image].label] + '\n' + formatPercent(request.overshoot);
        const std::vector<View> views = renderer.render(row, {Picture::Original, changed});
        panel.columns[0].cells.push_back(createCell(dataset, views.front(), Picture::Original));
        for (int column = 0; column < count; ++column)
            panel.columns[column + 1].cells.push_back(createCell(dataset, views[column], changed));
    }
    return panel;
}

/// Prefers images that lack the target's shortcut, since the others would show no change.
std::vector<ViewRequest> selectMovableViews(const Study& study, const std::vector<int>& candidates, int count,
                                            double overshoot, QRandomGenerator& generator)
{
    const Dataset& dataset = *study.dataset;
    ViewRenderer renderer = study.renderer();
    std::map<int, ViewRequest> requests;
    std::vector<int> pool = takeAcrossClasses(dataset, candidates, 3 * count);
    for (const int image : pool)
        requests[image] =
            renderer.towardsAnother(image, dataset.images[image].label,
                                    generator.bounded(static_cast<int>(dataset.classes.size()) - 1), overshoot);
    std::ranges::stable_partition(
        pool, [&](int image) { return renderer.getPath(requests[image]).outcome == BiasPath::Outcome::Reached; });
    return takeAcrossClasses(dataset, pool, count) | std::views::transform([&](int image) { return requests[image]; }) |
           std::ranges::to<std::vector>();
}

} // namespace

QString describeMove(const Dataset& dataset, const ViewRequest& request)
{
    return dataset.classes[dataset.images.at(request.image).label] + " → " + dataset.classes.value(request.target);
}

QString describeDrawnShortcut(const Study& study, const Progress& progress)
{
    if (study.getDrawnId().empty())
        return describePictures(*study.getEditor(), nullptr, {});
    const Assessment assessment = getAssessment(study, study.run->settings, progress);
    const auto shortcut = findShortcut(*assessment.detection, QString::fromStdString(study.getDrawnId()));
    return joinSentences({study.selectedShortcut ? QString() : describeUndrawable(assessment),
                          describePictures(*study.getEditor(), shortcut.get(), assessment.detection->conceptNames)});
}

std::pair<std::vector<ViewRequest>, QString> selectViews(const Study& study, const FigurePlan& plan)
{
    const Dataset& dataset = *study.dataset;
    for (const ViewRequest& pin : plan.pins)
        if (pin.image < 0 || pin.image >= std::ssize(dataset.images) || pin.target < 0 ||
            pin.target >= dataset.classes.size())
            throw UserError(QObject::tr("The figure's settings belong to other data."));
    if (!plan.drawsAtRandom())
        return {plan.pins, QObject::tr("The images were picked by the user.")};

    // The thesis's section 5.3.
    std::vector<int> candidates = filterImages(dataset, *study.run, ImageFilter::BothRight);
    std::erase_if(candidates, [&](int image) { return dataset.images[image].facts.hasBurnedInText; });
    const QString how = candidates.empty()
                            ? QObject::tr("The images were drawn at random (seed %1).")
                            : QObject::tr("The images were drawn at random (seed %1), class by class, from those "
                                          "that both classifiers get right.");
    if (candidates.empty())
        candidates = filterImages(dataset, *study.run, ImageFilter::All);
    QRandomGenerator generator(plan.seed);
    shuffleWith(generator, candidates);
    const auto requests =
        selectMovableViews(study, candidates, std::min(plan.count, maxPanelViews), plan.overshoot, generator);
    if (requests.empty())
        throw UserError(QObject::tr("The files declare burnt-in text in these images, so none is picked automatically. "
                                    "Check some in Explore, and pin them."));
    return {requests, how.arg(plan.seed)};
}

std::pair<Panel, QString> picturePanel(const Study& baseStudy, const FigurePlan& plan, const Progress& progress)
{
    const Study study = selectShortcut(baseStudy, plan.shortcut, progress);
    const auto [requests, how] = selectViews(study, plan);
    QStringList caption{
        QObject::tr("Originals, and pictures generated from them by moving their shortcut towards another class."),
        describeDrawnShortcut(study, progress), how};
    if (study.drawsRegion()) {
        caption += QObject::tr("Percentages give the overshoot: removal is complete at 100%, and addition at 200%.");
    } else {
        caption += QObject::tr(
            "Percentages give the overshoot: at 100% the shortcut is neutral between the image's class and the "
            "target.");
        if (study.getEditor()->reachesTypicalBias())
            caption += QObject::tr("At 200% it is typical of the target.");
    }
    if (plan.layout == "rows")
        return {withFewScaleBars(inRows(study, requests, plan.rows)), caption.join(' ')};
    if (plan.layout != "grid" && plan.layout != "sweep")
        throw UserError(QObject::tr("There is no layout “%1”. Choose rows, grid or sweep.").arg(plan.layout));
    caption += QObject::tr("A cell is grey where the image already has the target’s shortcut, or cannot be given it.");
    const Picture changed =
        std::ranges::count(plan.rows, Picture::Transferred) > 0 ? Picture::Transferred : Picture::Perturbed;
    return {withFewScaleBars(inColumns(study, requests, changed, plan.layout == "sweep")), caption.join(' ')};
}

} // namespace biaslens
