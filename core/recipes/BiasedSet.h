#pragma once

#include "core/recipes/Recipes.h"

#include <opencv2/core.hpp>

namespace biaslens {

/// What a recipe provides: labels, and a way to draw any image with any bias.
struct BiasedSet {
    struct Part {
        std::vector<int> labels;
        std::vector<int> biases; ///< only where the images have theirs already
                                 /// Returns 8-bit grey or RGB. Called from many threads.
        std::function<cv::Mat(int index, int bias, cv::RNG& generator)> draw;
        std::vector<QStringList> metadata; ///< for each image, a value for each of `columns`
    };

    QStringList classes;
    QString biasColumn;
    QStringList biases;
    std::vector<int> usualBiases; ///< by class; if empty, class k mostly has bias k
    double usualConflicting = 0;  ///< unless the user names a share

    Part training;
    Part test;
    QStringList columns; ///< carried over from the source
    std::vector<SkippedFile> skipped;

    /// Optional, and applied after `draw`: adds an object to `image` if `bias` has one. Returns the object's opacity,
    /// or an empty matrix.
    std::function<cv::Mat1b(cv::Mat& image, int bias, cv::RNG& generator)> drawObject;
};

/// A bias for each image. Within each class, the conflicting share is spread evenly over the other biases.
std::vector<int> assignBiases(const std::vector<int>& labels, int biasCount, double conflicting, int seed,
                              const std::vector<int>& usualBiases = {});

using ImageChange = std::function<cv::Mat(const cv::Mat&, int bias, cv::RNG&)>;

/// A part made of some of a data set's images, each changed by `change`.
BiasedSet::Part partFromFiles(const Dataset& dataset, const std::vector<int>& indices, const ImageChange& change);

/// Fills in the classes and both parts from a well-known set that has a class for each of `set.biases`.
void takeStandardSet(BiasedSet& set, const RecipeOptions& options, const QString& name, const ImageChange& change,
                     const Progress& progress);

/// Cubic Hermite interpolation from 0 at `from` to 1 at `to`.
inline float smoothStep(float value, float from, float to)
{
    const float t = std::clamp((value - from) / (to - from), 0.F, 1.F);
    return t * t * (3 - 2 * t);
}

/// Smooth noise of unit spread, whose features are about `width` by `height` pixels.
cv::Mat1f smoothNoise(cv::RNG& generator, double width, double height, int imageSize);

} // namespace biaslens
