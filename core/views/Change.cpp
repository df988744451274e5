#include "core/views/Change.h"

#include "core/imageio/ImageOps.h"

#include <QObject>
#include <opencv2/imgproc.hpp>

#include <numeric>

namespace biaslens {

namespace {

/// From 0 where a change wipes out the pattern beneath it, as when a marker is removed or tissue is blurred, to 1.
cv::Mat survivingShare(const cv::Mat& before, const cv::Mat& change)
{
    const auto detailOf = [](const cv::Mat& image) {
        cv::Mat detail;
        cv::Laplacian(convertChannels(image, 1), detail, CV_32F);
        return detail;
    };
    const cv::Mat detail = detailOf(before);
    cv::Mat taken;
    cv::Mat present;
    cv::blur(detail.mul(detailOf(change)), taken, {3, 3});
    cv::blur(detail.mul(detail), present, {3, 3});
    cv::Mat share = cv::max(cv::min(1 + taken / (present + 100), 1), 0);
    cv::erode(share, share, {});
    return share;
}

} // namespace

cv::Mat withChange(const cv::Mat& original, const cv::Mat& change)
{
    const int channels = std::max(original.channels(), change.channels());
    const auto enlarged = [&](const cv::Mat& image) {
        return resizeImage(convertChannels(image, channels), original.size());
    };
    cv::Mat result;
    convertChannels(original, channels).convertTo(result, CV_32F);
    if (original.total() > change.total()) {
        // Detail too fine for the working size must go where its coarse form went, or a removed mark leaves an outline.
        const cv::Mat before = resizeImage(result, change.size());
        const cv::Mat fine = result - enlarged(before);
        result -= fine.mul(enlarged(cv::Mat(1 - survivingShare(before, change * 255))));
    }
    cv::Mat bytes;
    cv::add(result, enlarged(change * 255), bytes, cv::noArray(), CV_8U);
    return bytes;
}

cv::Mat heatMap(const cv::Mat& values)
{
    static const cv::Mat colours = [] {
        cv::Mat1b ramp(1, 256);
        std::ranges::iota(ramp, 0);
        cv::Mat table;
        cv::applyColorMap(ramp, table, cv::COLORMAP_INFERNO);
        cv::cvtColor(table, table, cv::COLOR_BGR2RGB);
        return table;
    }();
    cv::Mat map;
    cv::LUT(convertChannels(cv::Mat1b(values * 255), 3), colours, map);
    return map;
}

cv::Mat differenceMap(const cv::Mat& change)
{
    cv::Mat size;
    cv::reduce(cv::abs(change.reshape(1, static_cast<int>(change.total()))), size, 1, cv::REDUCE_MAX);
    // The square root shows faint changes without saturating on strong ones.
    cv::sqrt(2 * size, size);
    return heatMap(size.reshape(1, change.rows));
}

QString differenceLegend()
{
    return QObject::tr("Difference: black is no change, purple 5%, orange 25% and pale yellow 50% or more of the "
                       "intensity range.");
}

QImage toQImage(const cv::Mat& image)
{
    QImage result(image.cols, image.rows, image.channels() == 3 ? QImage::Format_RGB888 : QImage::Format_Grayscale8);
    cv::Mat pixels(image.size(), CV_8UC(image.channels()), result.bits(), result.bytesPerLine());
    image.convertTo(pixels, CV_8U, image.depth() == CV_8U ? 1 : 255);
    return result;
}

} // namespace biaslens
