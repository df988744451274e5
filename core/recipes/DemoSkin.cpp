#include "core/recipes/DemoSkin.h"

#include "core/recipes/Ruler.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace biaslens {
namespace {

constexpr int skinImageSize = 224;
constexpr float skinImageCentre = skinImageSize / 2.F;
constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

// Optical densities in red, green and blue. The image is exp(-density), by the Beer-Lambert law.
const cv::Vec3f melaninDensity(0.60F, 1.00F, 1.32F);
const cv::Vec3f haemoglobinDensity(0.10F, 0.80F, 0.62F);
const cv::Vec3f blueGreyDensity(1.02F, 0.92F, 0.72F);
const cv::Vec3f hairDensity(1.2F, 1.35F, 1.45F);

cv::Mat1f createSkinNoise(cv::RNG& generator, double featureSize)
{
    return smoothNoise(generator, featureSize, featureSize, skinImageSize);
}

cv::Point2f getUnitVector(float angle)
{
    return {std::cos(angle), std::sin(angle)};
}

cv::Mat3f createSkinDensity(cv::RNG& generator)
{
    const float melanin = 0.08F + 0.55F * std::pow(generator.uniform(0.F, 1.F), 2.F);
    const float haemoglobin = generator.uniform(0.10F, 0.26F);
    const float vignetting = generator.uniform(0.02F, 0.2F);
    const cv::Mat1f mottling = createSkinNoise(generator, 13);
    const cv::Mat1f redness = createSkinNoise(generator, 40);
    const cv::Mat1f grain = createSkinNoise(generator, 2.2);
    const cv::Mat1f creases =
        smoothNoise(generator, generator.uniform(5., 16.), generator.uniform(5., 16.), skinImageSize);
    cv::Mat3f density(skinImageSize, skinImageSize);
    for (int y = 0; y < skinImageSize; ++y)
        for (int x = 0; x < skinImageSize; ++x) {
            const cv::Point2f offset(x / skinImageCentre - 1, y / skinImageCentre - 1);
            const float crease = 1 - smoothStep(std::abs(creases(y, x)), 0, 0.25F);
            density(y, x) = (melanin * (1 + 0.04F * mottling(y, x)) + 0.012F * grain(y, x)) * melaninDensity +
                            (haemoglobin + 0.018F * redness(y, x) + 0.008F * mottling(y, x)) * haemoglobinDensity +
                            cv::Vec3f::all(0.5F * vignetting * offset.dot(offset) - 0.016F * crease);
        }
    return density;
}

/// `atypia`, from 0 to 1, makes the border more irregular and the colours more varied.
void addLesion(cv::Mat3f& density, float atypia, cv::RNG& generator)
{
    const cv::Point2f centre = cv::Point2f(skinImageCentre, skinImageCentre) +
                               generator.uniform(0.F, 14.F) * getUnitVector(generator.uniform(0.F, fullTurn));
    const cv::Point2f axis = getUnitVector(generator.uniform(0.F, fullTurn));
    const float majorRadius = generator.uniform(38.F, 62.F);
    const float minorRadius = majorRadius * generator.uniform(0.7F, 1.F);
    const float pigment = generator.uniform(0.65F, 1.15F);
    const float borderWidth = generator.uniform(0.10F, 0.22F);
    const float networkContrast = generator.uniform(0.12F, 0.32F);
    const cv::Mat1f lobes = createSkinNoise(generator, 30);
    const cv::Mat1f notches = createSkinNoise(generator, 8);
    const cv::Mat1f network = createSkinNoise(generator, generator.uniform(3.2, 4.8));
    const cv::Mat1f blotches = createSkinNoise(generator, 21);
    const cv::Mat1f veil = createSkinNoise(generator, 27);
    const float colourVariation = smoothStep(atypia, 0.25F, 0.9F);
    for (int y = 0; y < skinImageSize; ++y)
        for (int x = 0; x < skinImageSize; ++x) {
            const cv::Point2f offset = cv::Point2f(cv::Point(x, y)) - centre;
            const cv::Point2f scaled(offset.dot(axis) / majorRadius, offset.dot({-axis.y, axis.x}) / minorRadius);
            const float radius = std::sqrt(scaled.dot(scaled)) * (1 + (0.015F + 0.17F * atypia) * lobes(y, x) +
                                                                  (0.015F + 0.05F * atypia) * notches(y, x));
            if (radius > 1 + borderWidth || scaled.dot(scaled) > 4)
                continue;
            const float coverage = 1 - smoothStep(radius, 1 - borderWidth, 1 + borderWidth);
            const float mesh = 1 - smoothStep(std::abs(network(y, x)), 0.1F, 0.8F);
            const float darkBlotch = colourVariation * smoothStep(blotches(y, x) + 0.25F * notches(y, x), 0.2F, 1.4F);
            const float veilNoise = veil(y, x) + 0.15F * notches(y, x);
            const float interior = colourVariation * (1 - smoothStep(radius, 0.55F, 0.95F));
            const float blueGrey = 0.8F * interior * smoothStep(veilNoise, 0.1F, 1.2F);
            const float regression = 0.75F * interior * smoothStep(-veilNoise, 0.4F, 1.5F);
            const float melanin = pigment * (1.1F - 0.4F * radius * radius + 0.05F * notches(y, x)) *
                                      (1 + networkContrast * (mesh - 0.5F)) +
                                  0.9F * darkBlotch;
            density(y, x) +=
                coverage * (melanin * (1 - blueGrey) * (1 - regression) * melaninDensity + blueGrey * blueGreyDensity +
                            (0.08F + 0.25F * regression) * haemoglobinDensity);
        }
}

/// Each hair is a parabolic arc.
void addHairs(cv::Mat3f& density, cv::RNG& generator)
{
    constexpr int fractionBitCount = 4;
    cv::Mat1b opacity = cv::Mat1b::zeros(density.size());
    for (int count = generator.uniform(0, 6); count > 0; --count) {
        const cv::Point2f middle{generator.uniform(0.F, 1.F * skinImageSize),
                                 generator.uniform(0.F, 1.F * skinImageSize)};
        const cv::Point2f direction = getUnitVector(generator.uniform(0.F, fullTurn));
        const float halfLength = generator.uniform(35.F, 130.F);
        const float bend = generator.uniform(-0.45F, 0.45F);
        std::vector<cv::Point> points;
        for (int step = -12; step <= 12; ++step) {
            const float t = step / 12.F;
            const cv::Point2f point =
                middle + halfLength * t * (direction + bend * t * cv::Point2f(-direction.y, direction.x));
            points.emplace_back(point * (1 << fractionBitCount));
        }
        cv::polylines(opacity, points, false, generator.uniform(40, 170), 1, cv::LINE_AA, fractionBitCount);
    }
    for (int index = 0; index < skinImageSize * skinImageSize; ++index)
        density(index) += opacity(index) / 255.F * hairDensity;
}

/// The scale on a dermatoscope's contact plate: near the edge and roughly tangential, with its ticks pointing inwards.
Ruler sampleDermatoscopeRuler(cv::RNG& generator)
{
    const float bearing = generator.uniform(0.F, fullTurn);
    const cv::Point2f direction = getUnitVector(bearing);
    const float distanceToEdge = skinImageCentre / std::max(std::abs(direction.x), std::abs(direction.y));
    const float length = generator.uniform(85.F, 135.F);
    return {.centre = cv::Point2f(skinImageCentre, skinImageCentre) +
                      generator.uniform(0.74F, 0.84F) * std::min(distanceToEdge, 128.F) * direction,
            .angle = bearing + fullTurn / 4 + generator.uniform(-0.2F, 0.2F),
            .length = length,
            .height = length * generator.uniform(0.12F, 0.15F),
            .intervalCount = 15,
            .tickWidth = generator.uniform(1.5F, 2.1F),
            .inkLevel = generator.uniform(15.F, 45.F),
            .hasBody = false};
}

BiasedSet::Part createSkinPart(int imageCount)
{
    BiasedSet::Part part{.draw = [](int index, int bias, cv::RNG& generator) {
        return drawSkinImage(index % 2 == 1, bias == 1, generator);
    }};
    for (int index = 0; index < imageCount; ++index)
        part.labels.push_back(index % 2);
    part.metadata.resize(imageCount, {syntheticOrigin});
    return part;
}

} // namespace

cv::Mat drawSkinImage(bool isMelanoma, bool hasRuler, cv::RNG& generator)
{
    cv::Mat3f density = createSkinDensity(generator);
    // The ranges overlap, so that the ruler predicts the label better than the lesion does.
    addLesion(density, isMelanoma ? generator.uniform(0.35F, 1.F) : generator.uniform(0.F, 0.5F), generator);
    addHairs(density, generator);
    cv::Mat image;
    cv::exp(-density, image);
    image.convertTo(image, CV_8U, generator.uniform(232., 255.));
    if (hasRuler)
        drawRuler(image, sampleDermatoscopeRuler(generator));
    return image;
}

BiasedSet createRulerDemo(const RecipeOptions&, const Progress&)
{
    return {.classes = {"nevus", "melanoma"},
            .biasColumn = "ruler",
            .biases = {"no", "yes"},
            .usualConflicting = 0.05,
            .training = createSkinPart(400),
            .test = createSkinPart(120),
            .columns = {originColumn}};
}

} // namespace biaslens
