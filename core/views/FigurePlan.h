#pragma once

#include "core/views/View.h"

#include <QMap>
#include <QStringList>

namespace biaslens {

inline constexpr int maxPanelViews = 60;

/// What a run's figure shows. Saved with the run.
struct FigurePlan {
    std::vector<ViewRequest> pins;
    bool random = false; ///< also where nothing is pinned
    int count = 6;
    int seed = 0;
    double overshoot = defaultOvershoot; ///< of the images drawn at random
    std::vector<Picture> rows{Picture::Original, Picture::Reconstruction, Picture::Swapped, Picture::Perturbed};
    double widthMm = 170;
    QString title;
    QString preset = "free";
    QString layout = "rows";
    QStringList panels{"pictures"};
    QString column;                ///< that colours the maps and makes the groups. Empty for the label
    QString shortcut;              ///< the id of the shortcut that the pictures change. Empty for the run's own
    QMap<QString, QString> labels; ///< the user's own words for some

    bool drawsAtRandom() const { return random || pins.empty(); }
};

} // namespace biaslens
