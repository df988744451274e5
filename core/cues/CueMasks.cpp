#include "core/cues/CueMasks.h"

#include <opencv2/imgproc.hpp>

namespace biaslens {

Pixels createRegionMask(const cv::Mat1f& map, cv::Rect box)
{
    double peak = 0;
    cv::minMaxLoc(map(box), nullptr, &peak);
    cv::Mat1b marked = map >= 0.3 * peak;
    marked(box) = 255;
    cv::dilate(marked, marked, {}, {-1, -1}, std::max(1, marked.cols / 32));
    cv::floodFill(marked, box.tl(), 1);
    marked = marked == 1;
    return {marked.cols, 1, {marked.begin(), marked.end()}};
}

Pixels createBorderMask(const cv::Mat1f& map)
{
    const auto inside = [&](int ring) { return cv::Rect(ring, ring, map.cols - 2 * ring, map.rows - 2 * ring); };
    const auto level = [&](int ring) {
        return (cv::sum(map(inside(ring)))[0] - cv::sum(map(inside(ring + 1)))[0]) /
               (inside(ring).area() - inside(ring + 1).area());
    };
    int width = 1;
    while (width < map.cols / 4 && level(width) > 0.4 * level(0))
        ++width;
    cv::Mat1b marked(map.size(), 255);
    marked(inside(width + 1)) = 0;
    return {marked.cols, 1, {marked.begin(), marked.end()}};
}

} // namespace biaslens
