#include "core/recipes/Ruler.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace biaslens {
namespace {

constexpr float rulerBodyLevel = 238;

/// The fraction of a pixel at `position` that lies in the interval from `begin` to `end`.
float computeOverlap(float position, float begin, float end)
{
    return std::max(0.F, std::min(end, position + 0.5F) - std::max(begin, position - 0.5F));
}

/// `point` is relative to the ruler's top left corner, along its axes.
float computeTickCoverage(const Ruler& ruler, cv::Point2f point)
{
    const float margin = ruler.hasBody ? 0.06F * ruler.length : ruler.tickWidth / 2;
    const float spacing = (ruler.length - 2 * margin) / ruler.intervalCount;
    const int index = std::clamp(cvRound((point.x - margin) / spacing), 0, ruler.intervalCount);
    const float tickX = margin + index * spacing;
    const float tickLength = ruler.height * (index % 5 == 0 ? 1.F : 0.58F) * (ruler.hasBody ? 0.75F : 1.F);
    return computeOverlap(point.x, tickX - ruler.tickWidth / 2, tickX + ruler.tickWidth / 2) *
           computeOverlap(point.y, 0, tickLength);
}

} // namespace

cv::Mat1b drawRuler(cv::Mat& image, const Ruler& ruler)
{
    const cv::Point2f xAxis(std::cos(ruler.angle), std::sin(ruler.angle));
    const cv::Point2f yAxis(-xAxis.y, xAxis.x);
    const cv::RotatedRect outline(ruler.centre, {ruler.length + 2, ruler.height + 2},
                                  ruler.angle * 180 / std::numbers::pi_v<float>);
    const cv::Rect bounds = outline.boundingRect() & cv::Rect({}, image.size());
    cv::Mat1b mask = cv::Mat1b::zeros(image.size());
    for (int y = bounds.y; y < bounds.br().y; ++y)
        for (int x = bounds.x; x < bounds.br().x; ++x) {
            const cv::Point2f offset = cv::Point2f(cv::Point(x, y)) - ruler.centre;
            const cv::Point2f point(offset.dot(xAxis) + ruler.length / 2, offset.dot(yAxis) + ruler.height / 2);
            const float inkCoverage = computeTickCoverage(ruler, point);
            const float stripCoverage = computeOverlap(point.x, 0, ruler.length) *
                                        computeOverlap(point.y, 0, ruler.hasBody ? ruler.height : ruler.tickWidth);
            const float opacity = std::max(inkCoverage, stripCoverage);
            mask(y, x) = cv::saturate_cast<uchar>(255 * opacity);
            if (mask(y, x) == 0)
                continue;
            const float level =
                ruler.hasBody ? std::lerp(rulerBodyLevel, ruler.inkLevel, inkCoverage / opacity) : ruler.inkLevel;
            for (uchar& value : std::span(image.ptr(y, x), image.channels()))
                value = cv::saturate_cast<uchar>(std::lerp(static_cast<float>(value), level, opacity));
        }
    return mask;
}

} // namespace biaslens
