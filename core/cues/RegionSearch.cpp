#include "core/cues/RegionSearch.h"

#include <opencv2/imgproc.hpp>

namespace biaslens {
namespace {

/// The label of the map with the highest peak after averaging over `windowSize`, and the middle of that peak.
std::pair<int, cv::Point> findHighestPeak(const std::vector<cv::Mat1f>& maps, int windowSize)
{
    std::pair<int, cv::Point> best;
    double highest = -1;
    for (int label = 0; label < std::ssize(maps); ++label) {
        cv::Mat averaged;
        cv::blur(maps[label], averaged, {windowSize, windowSize});
        double peak = 0;
        cv::Point middle;
        cv::minMaxLoc(averaged, nullptr, &peak, nullptr, &middle);
        if (peak > highest)
            std::tie(highest, best) = std::tuple(peak, std::pair(label, middle));
    }
    return best;
}

constexpr int regionSize = 3;

} // namespace

cv::Vec3f Region::computeFeatures(const cv::Mat1b& thumbnail) const
{
    const cv::Mat1f piece(thumbnail(box));
    return cv::Vec3d(std::log(cv::norm(piece, typical) / regionSize + 4), cv::mean(piece)[0], 0);
}

void RegionSearch::Moments::add(const Moments& other, double sign)
{
    sum = cv::Mat(sum + sign * other.sum);
    squares = cv::Mat(squares + sign * other.squares);
    count += sign * other.count;
}

RegionSearch::RegionSearch(const Task& task, const std::vector<int>& sample, const std::vector<cv::Mat1b>& thumbnails)
    : m_folds(foldCount)
{
    for (std::vector<Moments>& classes : m_folds)
        for (int label = 0; label < task.classCount; ++label)
            classes.push_back({cv::Mat1f(thumbnails[0].size(), 0), cv::Mat1f(thumbnails[0].size(), 0)});
    for (std::size_t i = 0; i < sample.size(); ++i) {
        Moments& moments = m_folds[task.folds[sample[i]]][task.labels[sample[i]]];
        cv::accumulate(thumbnails[i], moments.sum);
        cv::accumulateSquare(thumbnails[i], moments.squares);
        ++moments.count;
    }
}

std::vector<RegionSearch::Moments> RegionSearch::sumClassesWithoutFold(int fold) const
{
    const cv::Mat1f zero(m_folds[0][0].sum.size(), 0);
    std::vector<Moments> classes(m_folds[0].size(), {zero, zero});
    for (int other = 0; other < foldCount; ++other)
        for (std::size_t label = 0; label < classes.size() && other != fold; ++label)
            classes[label].add(m_folds[other][label], 1);
    return classes;
}

std::vector<cv::Mat1f> RegionSearch::computeSeparations(const std::vector<Moments>& classes)
{
    Moments all = classes.front();
    for (std::size_t label = 1; label < classes.size(); ++label)
        all.add(classes[label], 1);
    const auto meanAndVariance = [](const Moments& moments) {
        const cv::Mat1f mean(moments.sum / std::max(1.0, moments.count));
        return std::pair(mean, cv::Mat1f(cv::max(moments.squares / std::max(1.0, moments.count) - mean.mul(mean), 0)));
    };
    std::vector<cv::Mat1f> maps;
    for (const Moments& own : classes) {
        Moments rest = all;
        rest.add(own, -1);
        const auto [mean, variance] = meanAndVariance(own);
        const auto [restMean, restVariance] = meanAndVariance(rest);
        const cv::Mat1f shift(mean - restMean);
        // A class of a few images differs from the rest everywhere.
        const double trust = std::min(1.0, std::min(own.count, rest.count) / 20);
        maps.emplace_back(trust * shift.mul(shift) / (variance + restVariance + 9));
    }
    return maps;
}

Region RegionSearch::findRegionWithoutFold(int fold) const
{
    const std::vector<Moments> classes = sumClassesWithoutFold(fold);
    const auto [label, middle] = findHighestPeak(computeSeparations(classes), regionSize);
    const Moments& own = classes[label];
    const cv::Rect box =
        cv::Rect(middle - cv::Point(1, 1), cv::Size(regionSize, regionSize)) & cv::Rect({}, own.sum.size());
    return {box, cv::Mat1f(own.sum(box) / std::max(1.0, own.count))};
}

cv::Mat1f RegionSearch::computeDifferenceMap(int label) const
{
    const std::vector<cv::Mat1f> maps = computeSeparations(sumClassesWithoutFold(-1));
    cv::Mat1f map;
    cv::sqrt(2 * maps[label < 0 ? findHighestPeak(maps, regionSize).first : label], map);
    return map;
}

} // namespace biaslens
