#include "core/compact/SymmetryProbe.h"

#include "core/nn/Sampling.h"
#include "core/nn/TrainingLoop.h"

namespace biaslens {
namespace {

/// By how much each image outscores its mirrored and its turned copy, as N × 2.
Tensor computeOrientationMargins(const Layers& layers, const Samples& samples, const Tensor& batch, int classCount)
{
    // The middle only, since a marker in a corner says nothing about the subject.
    const Tensor whole = samples.images(batch);
    const std::int64_t imageSize = whole.size(2);
    const Tensor images =
        downsampleImages(whole.slice(2, imageSize / 5, -imageSize / 5).slice(3, imageSize / 5, -imageSize / 5), 20);
    const Tensor scores = signalLogits(layers, {.width = 8, .standardises = true},
                                       at::cat({images, images.flip(3), images.rot90(1, {2, 3})}), 2 * classCount)
                              .view({3, -1, classCount, 2});
    const Tensor own = scores.take_along_dim(samples.labels.index_select(0, batch).view({1, -1, 1, 1}), 2).squeeze(2);
    return own[0] - at::stack({own[1].select(1, 0), own[2].select(1, 1)}, 1);
}

} // namespace

Symmetry findSymmetry(const MethodContext& context, const Samples& train, const Samples& validation)
{
    constexpr int batchSize = 32;
    const int classCount = context.data.classCount;
    const int steps = std::clamp(static_cast<int>(train.count() / 4), 60, 200 + 2 * classCount);
    Weights weights;
    const auto loss = [&](int) {
        const Tensor batch = context.random.integers({batchSize}, train.count());
        return at::softplus(
                   -computeOrientationMargins(Layers::training(weights, context.random), train, batch, classCount))
            .mean();
    };
    loss(0); // creates the weights
    context.loop.run({.name = "symmetry",
                      .fraction = 0.03,
                      .parameters = collectParameters(weights),
                      .batchSize = batchSize,
                      .stepsPerEpoch = static_cast<double>(train.count()) / batchSize,
                      .steps = steps,
                      .stepsPerPoint = steps,
                      .rate = createOneCycleSchedule(1e-2, steps),
                      .loss = loss});

    const at::NoGradGuard noGradients;
    const Tensor judged = context.random.permutation(validation.count()).slice(0, 0, 1000);
    const Tensor told =
        (computeOrientationMargins(Layers::evaluating(weights), validation, judged, classCount) > 0).to(at::kFloat);
    const std::vector<float> fractions = toFloats(told.mean(0));
    return {.mirror = fractions[0] < 0.62, .turn = fractions[1] < 0.62};
}

} // namespace biaslens
