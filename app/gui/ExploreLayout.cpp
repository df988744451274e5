#include "app/gui/ExploreLayout.h"

namespace biaslens {
namespace {

/// The original and the reconstruction, which no target changes.
constexpr int leadingColumns = 2;

} // namespace

std::vector<ViewRequest> ExploreLayout::requests(const Dataset& dataset) const
{
    std::vector<ViewRequest> result;
    for (const int image : images) {
        const int next = (dataset.images.at(image).label + 1) % static_cast<int>(dataset.classes.size());
        for (const int target : targets.empty() ? std::vector{next} : targets)
            result.push_back({image, target, overshoot});
    }
    return result;
}

std::vector<Picture> ExploreLayout::pictures() const
{
    std::vector result{Picture::Original, Picture::Reconstruction, Picture::Perturbed};
    std::ranges::copy(extras, std::back_inserter(result));
    return result;
}

std::size_t ExploreLayout::requestAt(QPoint cell) const
{
    const std::size_t perImage = std::max<std::size_t>(1, targets.size());
    return std::min<std::size_t>(cell.y(), images.size() - 1) * perImage +
           std::max(0, cell.x() - leadingColumns) % perImage;
}

PictureGrid::Content ExploreLayout::arrange(const Dataset& dataset, const std::vector<View>& views) const
{
    const std::vector<Picture> kinds = pictures();
    const std::size_t perImage = std::max<std::size_t>(1, targets.size());
    PictureGrid::Content content;
    for (std::size_t first = 0; first < views.size(); first += perImage) {
        PictureGrid::Row row{dataset.classes[dataset.images[views[first].request.image].label], views[first].aspect};
        if (targets.empty())
            row.label += "\n→ " + dataset.classes[views[first].request.target];
        for (int kind = 0; kind < std::ssize(kinds); ++kind)
            for (const View& view : std::span(views).subspan(first, kind < leadingColumns ? 1 : perImage)) {
                const Picture picture = kinds[kind];
                const QString& target = dataset.classes[view.request.target];
                row.cells.push_back(
                    {view.pictures.at(picture), missingPictureNote(view, picture, target), isGenerated(picture)});
                if (first == 0)
                    content.headers += pictureName(picture, hasNeutralPoint && isNeutral(overshoot)) +
                                       (kind < leadingColumns || targets.empty() ? QString() : "\n→ " + target);
            }
        content.rows.push_back(std::move(row));
    }
    return content;
}

} // namespace biaslens
