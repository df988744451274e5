#pragma once

#include "core/dataset/Dataset.h"
#include "core/views/View.h"
#include "widgets/PictureGrid.h"

namespace biaslens {

/// Which picture goes where in Explore: a row per image and, after the original and its reconstruction, a column for
/// each kind of picture and target.
struct ExploreLayout {
    std::vector<int> images;
    std::vector<int> targets;    ///< empty means the class after each image's own
    std::vector<Picture> extras; ///< beside the perturbed picture
    double overshoot = defaultOvershoot;
    bool hasNeutralPoint = true;

    /// Image by image, and within each, target by target.
    std::vector<ViewRequest> requests(const Dataset& dataset) const;
    std::vector<Picture> pictures() const;
    std::size_t requestAt(QPoint cell) const;
    PictureGrid::Content arrange(const Dataset& dataset, const std::vector<View>& views) const;
};

} // namespace biaslens
