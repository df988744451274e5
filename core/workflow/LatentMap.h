#pragma once

#include "core/workflow/Study.h"

#include <QPointF>

namespace biaslens {

/// Images laid out by the first two principal components of their latents.
struct LatentMap {
    std::vector<int> images;
    std::vector<QPointF> points;
};

inline constexpr int maxMapPointCount = 100'000;

/// Of at most `count` images, evenly spaced in the data. It is remembered.
std::shared_ptr<const LatentMap> getLatentMap(const Study& study, Branch branch, int count, const Progress& progress);

} // namespace biaslens
