#include "core/cues/FeatureCells.h"

#include <numeric>

namespace biaslens {
namespace {

/// Whitens the features, then stretches each of Fisher's discriminants by how well it separates the classes.
cv::Matx33f computeDiscriminantMetric(const std::vector<cv::Vec3f>& features, const Task& task,
                                      const std::vector<int>& sample)
{
    const cv::Vec3f spread = computeSpread(features, sample);
    const cv::Matx33d scaling = cv::Matx33d::diag({1 / spread[0], 1 / spread[1], 1 / spread[2]});
    std::vector<cv::Vec3d> sums(task.classCount);
    std::vector<double> counts(task.classCount);
    cv::Matx33d squares;
    for (const int image : sample) {
        const cv::Vec3d point = scaling * cv::Vec3d(features[image] - features[sample.front()]);
        sums[task.labels[image]] += point;
        ++counts[task.labels[image]];
        squares += point * point.t();
    }
    const double fraction = 1 / static_cast<double>(sample.size());
    const cv::Vec3d mean = std::reduce(sums.begin(), sums.end()) * fraction;
    cv::Matx33d between = -(mean * mean.t());
    for (int label = 0; label < task.classCount; ++label)
        between += sums[label] * sums[label].t() * (fraction / std::max(1.0, counts[label]));

    const auto rescaled = [](const cv::Matx33d& symmetric, const auto& getScale) {
        cv::Vec3d values;
        cv::Matx33d axes;
        cv::eigen(symmetric, values, axes);
        return cv::Matx33d::diag({getScale(values[0]), getScale(values[1]), getScale(values[2])}) * axes;
    };
    const cv::Matx33d whitening =
        rescaled(squares * fraction - mean * mean.t(), [](double variance) { return 1 / std::sqrt(variance + 1e-3); });
    return rescaled(whitening * between * whitening.t(),
                    [](double explained) {
                        return 0.15 + std::sqrt(std::max(0.0, explained) / std::max(0.01, 1 - explained));
                    }) *
           whitening * scaling;
}

} // namespace

cv::Vec3f computeSpread(const std::vector<cv::Vec3f>& features, const std::vector<int>& sample)
{
    std::vector<cv::Vec3f> taken;
    taken.reserve(sample.size());
    for (const int image : sample)
        taken.push_back(features[image]);
    cv::Scalar spread;
    cv::meanStdDev(taken, cv::noArray(), spread);
    for (double& value : spread.val)
        value = value > 1e-5 ? value : INFINITY;
    return cv::Vec3d(spread.val);
}

std::vector<int> assignFeatureCells(const std::vector<cv::Vec3f>& features, const Task& task, std::vector<int> sample,
                                    int fold)
{
    std::erase_if(sample, [&](int image) { return task.folds[image] == fold; });
    std::vector<int> cells(features.size());
    if (sample.size() < 8)
        return cells;
    const cv::Matx33f metric = computeDiscriminantMetric(features, task, sample);
    const auto scaled = [&](int image) { return cv::Vec3f(metric * (features[image] - features[sample.front()])); };
    std::vector<cv::Vec3f> points;
    std::ranges::transform(sample, std::back_inserter(points), scaled);
    if (cv::norm(points) == 0)
        return cells;
    const int size = static_cast<int>(sample.size());
    const int requested = std::max({std::min(size / 25, 64), 4, 4 * task.classCount});
    cv::Mat centres;
    cv::Mat nearest;
    cv::theRNG().state = 1;
    cv::kmeans(points, std::clamp(requested, 1, std::min((size + 3) / 4, 1024)), nearest,
               {cv::TermCriteria::COUNT, 6, 0}, 1, cv::KMEANS_PP_CENTERS, centres);
    const std::vector<cv::Vec3f> centrePoints = centres.reshape(3);
    for (int image = 0; image < std::ssize(features); ++image) {
        const cv::Vec3f point = scaled(image);
        const auto distance = [&](const cv::Vec3f& centre) { return (centre - point).dot(centre - point); };
        cells[image] = static_cast<int>(std::ranges::min_element(centrePoints, {}, distance) - centrePoints.begin());
    }
    return cells;
}

} // namespace biaslens
