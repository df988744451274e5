#include "core/domain/DeepFool.h"

#include <gtest/gtest.h>
#include <random>

namespace biaslens::test {
namespace {

Latent randomLatent(std::mt19937& generator, int dimensions)
{
    std::normal_distribution<float> normal;
    Latent latent(dimensions);
    for (float& value : latent)
        value = normal(generator);
    return latent;
}

LatentClassifier randomClassifier(std::mt19937& generator, int classes, int dimensions, bool rectified)
{
    LatentClassifier classifier{.offsets = randomLatent(generator, classes), .rectified = rectified};
    for (int row = 0; row < classes; ++row)
        classifier.weights.push_back(randomLatent(generator, dimensions));
    return classifier;
}

TEST(DeepFool, DeepFoolMatchesTheClosedFormForALinearClassifier)
{
    std::mt19937 generator(1);
    for (int trial = 0; trial < 200; ++trial) {
        const auto classifier = randomClassifier(generator, 2, 8, false);
        const Latent z = randomLatent(generator, 8);
        // With f(z) = w · z + b, the boundary is −f(z) w / |w|² away.
        double f = classifier.offsets[1] - classifier.offsets[0];
        double squaredNorm = 0;
        Latent w(8);
        for (int i = 0; i < 8; ++i) {
            w[i] = classifier.weights[1][i] - classifier.weights[0][i];
            f += w[i] * z[i];
            squaredNorm += w[i] * w[i];
        }
        const BiasPath path = deepFool(classifier, z, f > 0 ? 0 : 1);
        ASSERT_EQ(path.outcome, BiasPath::Outcome::Reached);
        for (int i = 0; i < 8; ++i) {
            ASSERT_NEAR(path.step[i], -f * w[i] / squaredNorm, 1e-3);
            ASSERT_NEAR(path.at(2.5)[i], z[i] + 2.5 * path.step[i], 1e-4);
        }
    }
}

TEST(DeepFool, DeepFoolFindsTheCornerBetweenTwoRivals)
{
    // Class 2 holds where x < −1 and y < −2.
    const LatentClassifier classifier{{{1, 0}, {0, 1}, {0, 0}}, {1, 2, 0}};
    const Latent end = deepFool(classifier, {3, 5}, 2).at(1);
    ASSERT_NEAR(end[0], -1, 0.01);
    ASSERT_NEAR(end[1], -2, 0.01);
}

TEST(DeepFool, DeepFoolJustEntersTheTargetThroughARelu)
{
    std::mt19937 generator(2);
    for (int trial = 0; trial < 200; ++trial) {
        const auto classifier = randomClassifier(generator, 10, 100, true);
        const Latent z = randomLatent(generator, 100);
        const int target = (classifier.predict(z) + 1 + trial % 9) % 10;
        const BiasPath path = deepFool(classifier, z, target);
        ASSERT_EQ(path.at(0), z);
        ASSERT_EQ(classifier.predict(path.at(1)), target);
        ASSERT_NE(classifier.predict(path.at(0.9)), target);
    }
}

TEST(DeepFool, DeepFoolSaysWhenThereIsNothingToDo)
{
    const LatentClassifier classifier{{{1, 0}, {0, 1}}, {1, 0}, true};
    ASSERT_TRUE((deepFool(classifier, {2, 1}, 0).outcome == BiasPath::Outcome::AlreadyThere));
    const BiasPath dead = deepFool(classifier, {-1, -1}, 1);
    ASSERT_EQ(dead.outcome, BiasPath::Outcome::Unreachable);
    ASSERT_TRUE((dead.at(4) == Latent{-1, -1}));
}

} // namespace
} // namespace biaslens::test
