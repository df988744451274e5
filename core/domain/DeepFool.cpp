#include "core/domain/DeepFool.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace biaslens {
namespace {

constexpr int maxLinearisations = 20;
constexpr int maxSweeps = 500;
/// In logits: enough to be inside the target class after rounding to float.
constexpr double boundaryMargin = 1e-3;

/// The target's lead over one other class, linearised: it is met when gradient · step ≥ shortfall.
struct Rival {
    std::vector<double> gradient;
    double squaredNorm = 0;
    double shortfall = 0;
    double multiplier = 0;
};

std::vector<Rival> linearise(const LatentClassifier& classifier, const Latent& latent, int target)
{
    const auto logits = classifier.logits(latent);
    std::vector<Rival> rivals;
    for (int other = 0; other < std::ssize(logits); ++other) {
        Rival rival{.shortfall = logits[other] - logits[target] + boundaryMargin};
        for (std::size_t i = 0; i < latent.size(); ++i) {
            const bool active = !classifier.rectified || latent[i] > 0;
            rival.gradient.push_back(active ? classifier.weights[target][i] - classifier.weights[other][i] : 0);
            rival.squaredNorm += rival.gradient[i] * rival.gradient[i];
        }
        if (rival.squaredNorm > 1e-12)
            rivals.push_back(std::move(rival));
    }
    return rivals;
}

/// Hildreth's method. Against one rival it is DeepFool's step, shortfall · gradient / |gradient|²; against several it
/// finds the corner at once, where stepping against each in turn would zigzag.
std::vector<double> shortestStep(std::vector<Rival> rivals, std::size_t dimensions)
{
    std::vector<double> step(dimensions);
    for (int sweep = 0; sweep < maxSweeps; ++sweep) {
        double largestCorrection = 0;
        for (Rival& rival : rivals) {
            const double gained = std::inner_product(step.begin(), step.end(), rival.gradient.begin(), 0.0);
            const double change = std::max((rival.shortfall - gained) / rival.squaredNorm, -rival.multiplier);
            rival.multiplier += change;
            for (std::size_t i = 0; i < dimensions; ++i)
                step[i] += change * rival.gradient[i];
            largestCorrection = std::max(largestCorrection, std::abs(change) * rival.squaredNorm);
        }
        if (largestCorrection < boundaryMargin / 100)
            break;
    }
    return step;
}

} // namespace

std::vector<double> LatentClassifier::logits(const Latent& latent) const
{
    std::vector<double> result(offsets.begin(), offsets.end());
    for (std::size_t row = 0; row < result.size(); ++row)
        for (std::size_t i = 0; i < latent.size(); ++i)
            result[row] += static_cast<double>(weights[row][i]) * (rectified ? std::max(latent[i], 0.F) : latent[i]);
    return result;
}

std::vector<float> LatentClassifier::probabilities(const Latent& latent) const
{
    auto values = logits(latent);
    const double largest = std::ranges::max(values);
    for (double& value : values)
        value = std::exp(value - largest);
    const double total = std::reduce(values.begin(), values.end());
    std::vector<float> result(values.size());
    std::ranges::transform(values, result.begin(), [&](double value) { return static_cast<float>(value / total); });
    return result;
}

int LatentClassifier::predict(const Latent& latent) const
{
    const auto values = logits(latent);
    return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

Latent BiasPath::at(double overshoot) const
{
    Latent latent = start;
    for (std::size_t i = 0; i < latent.size(); ++i)
        latent[i] += static_cast<float>(std::min(overshoot, 1.0) * step[i] + std::max(overshoot - 1, 0.0) * onward[i]);
    return latent;
}

BiasPath deepFool(const LatentClassifier& classifier, const Latent& latent, int target)
{
    BiasPath path{.start = latent, .step = Latent(latent.size()), .onward = Latent(latent.size())};
    if (classifier.predict(latent) == target) {
        path.outcome = BiasPath::Outcome::AlreadyThere;
        return path;
    }
    Latent moved = latent;
    for (int attempt = 0; attempt < maxLinearisations; ++attempt) {
        const auto step = shortestStep(linearise(classifier, moved, target), latent.size());
        std::ranges::transform(moved, step, moved.begin(), std::plus{});
        if (classifier.predict(moved) == target) {
            std::ranges::transform(moved, latent, path.step.begin(), std::minus{});
            path.onward = path.step;
            path.outcome = BiasPath::Outcome::Reached;
            break;
        }
    }
    return path;
}

} // namespace biaslens
