#include "core/recipes/ColoredMnist.h"

#include "core/imageio/ImageOps.h"

namespace biaslens {
namespace {

cv::Mat colouredDigit(const cv::Mat& digit, int bias, cv::RNG& generator)
{
    cv::Vec3d colour = mnistPalette()[bias];
    for (double& value : colour.val)
        value = std::clamp(value + generator.gaussian(0.005), 0.0, 1.0);
    const cv::Mat1b grey = convertChannels(digit, 1);
    cv::Mat3b image(grey.size());
    for (int y = 0; y < grey.rows; ++y)
        for (int x = 0; x < grey.cols; ++x)
            image(y, x) = colour * static_cast<double>(grey(y, x));
    return image;
}

} // namespace

const std::vector<cv::Vec3d>& mnistPalette()
{
    static const std::vector<cv::Vec3d> palette{{.9837, .3125, .1686}, {.9905, .9156, .3515}, {.6730, .4611, .5798},
                                                {.7833, .8316, .6013}, {.0880, .7780, .9818}, {.3214, .9611, .4464},
                                                {.0246, .2357, .7587}, {.5552, .1016, .7618}, {.2077, .3929, .0187},
                                                {.8337, .2024, .2669}};
    return palette;
}

BiasedSet coloredMnist(const RecipeOptions& options, const Progress& progress)
{
    BiasedSet set{.biasColumn = "colour",
                  .biases = {"orange", "yellow", "mauve", "sage", "cyan", "green", "blue", "violet", "olive", "red"},
                  .usualConflicting = 0.01};
    takeStandardSet(set, options, "MNIST", colouredDigit, progress);
    return set;
}

} // namespace biaslens
