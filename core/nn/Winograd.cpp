#include "core/nn/Winograd.h"

#include "core/nn/FastOps.h"
#include "core/nn/SeparableMap.h"

#include <ATen/Parallel.h>
#include <torch/csrc/autograd/custom_function.h>

namespace biaslens {
namespace {

/// Along one axis, how a tile of pixels becomes points: a row for each point.
struct Tiling {
    std::vector<std::vector<float>> matrix;
    int step = 0;
    int margin = 0;

    int points() const { return static_cast<int>(matrix.size()); }
    int tiles(std::int64_t imageSize) const { return static_cast<int>((imageSize + step - 1) / step); }
};

/// output = outputᵀ · (kernel · w ⊙ input · x)
struct Scheme {
    Tiling input;
    Tiling kernel;
    Tiling output;
};

const Scheme& selectScheme(std::int64_t imageSize, bool doubles)
{
    static const Scheme point{{{{1}}, 1}, {{{0, 1, 0}}, 3}, {{{1}}, 1}};
    static const Scheme pointDoubled{{{{1}, {1}}, 1}, {{{0, 1, 1}, {1, 1, 0}}, 3}, {{{1, 0}, {0, 1}}, 2}};
    static const Scheme pair{
        {{{1, 1}, {0, 1}, {1, 0}}, 2}, {{{0, 1, 0}, {0, -1, 1}, {1, -1, 0}}, 3}, {{{1, 1}, {1, 0}, {0, 1}}, 2}};
    // Four outputs from the polynomials' values at 0, 1, 2, −2, ∞ and −1.
    static const Scheme tiled{
        {{{4, 0, -5, 0, 1, 0},
          {0, -4, -4, 1, 1, 0},
          {0, -2, -1, 2, 1, 0},
          {0, 2, -1, -2, 1, 0},
          {0, 4, 0, -5, 0, 1},
          {0, 4, -4, -1, 1, 0}},
         4,
         1},
        {{{1.F / 4, 0, 0},
          {-1.F / 6, -1.F / 6, -1.F / 6},
          {1.F / 24, 1.F / 12, 1.F / 6},
          {1.F / 24, -1.F / 12, 1.F / 6},
          {0, 0, 1},
          {-1.F / 6, 1.F / 6, -1.F / 6}},
         3},
        {{{1, 0, 0, 0}, {1, 1, 1, 1}, {1, 2, 4, 8}, {1, -2, 4, -8}, {0, 0, 0, 1}, {1, -1, 1, -1}}, 4}};
    // Repeated pixels cancel at −1, so that point is left out.
    static const Scheme tiledDoubled{
        {{{4, -5, 1, 0}, {0, -8, 2, 0}, {0, -3, 3, 0}, {0, 1, -1, 0}, {0, 4, -5, 1}}, 2, 1},
        {{tiled.kernel.matrix.begin(), tiled.kernel.matrix.end() - 1}, 3},
        {{tiled.output.matrix.begin(), tiled.output.matrix.end() - 1}, 4}};
    if (imageSize == 1)
        return doubles ? pointDoubled : point;
    return doubles ? tiledDoubled : imageSize == 2 ? pair : tiled;
}

/// For each pair of points, a matrix with a row per tile and a column per channel.
using Points = std::vector<Tensor>;

/// `pixels` are N × H × W × C and contiguous.
void convert(const Tiling& tiling, const Tensor& pixels, const Points& points, bool intoPoints)
{
    const auto imageSize = static_cast<int>(pixels.size(1));
    const std::int64_t channels = pixels.size(3);
    const int tiles = tiling.tiles(imageSize);
    const int count = tiling.points();
    SeparableMap map(tiles * count, imageSize);
    CellGrid pointGrid{.imageStride = channels * tiles * tiles};
    for (int row = 0; row < tiles * count; ++row) {
        int pixel = row / count * tiling.step - tiling.margin;
        for (const float factor : tiling.matrix[row % count]) {
            if (factor != 0 && pixel >= 0 && pixel < imageSize)
                map.set(row, pixel, factor);
            ++pixel;
        }
        for (int column = 0; column < tiles * count; ++column)
            pointGrid.cells.push_back(points[row % count * count + column % count].data_ptr<float>() +
                                      (row / count * tiles + column / count) * channels);
    }
    CellGrid pixelGrid{.imageStride = channels * imageSize * imageSize};
    for (int pixel = 0; pixel < imageSize * imageSize; ++pixel)
        pixelGrid.cells.push_back(pixels.data_ptr<float>() + pixel * channels);
    if (intoPoints)
        map.apply(pixelGrid, pointGrid, pixels.size(0), channels);
    else
        map.transposed().apply(pointGrid, pixelGrid, pixels.size(0), channels);
}

Points toPoints(const Tiling& tiling, const Tensor& pixels)
{
    const int tiles = tiling.tiles(pixels.size(1));
    const std::int64_t rows = pixels.size(0) * tiles * tiles;
    // The spare row keeps the matrices from sharing cache sets.
    Points points =
        pixels.new_empty({tiling.points() * tiling.points(), rows + 1, pixels.size(3)}).narrow(1, 0, rows).unbind();
    convert(tiling, pixels, points, true);
    return points;
}

Points forEachPoint(std::size_t count, const std::function<Tensor(std::int64_t)>& work)
{
    Points results(count);
    // A few large products share the threads better one after another.
    at::parallel_for(0, std::ssize(results), 9, [&](std::int64_t first, std::int64_t end) {
        const at::AutoDispatchBelowADInplaceOrView plainTensors;
        for (std::int64_t point = first; point < end; ++point)
            results[point] = work(point);
    });
    return results;
}

Tensor channelsLast(const Tensor& tensor)
{
    return tensor.permute({0, 2, 3, 1}).contiguous();
}

/// Few enough for their points to stay in the cache.
std::int64_t imagesPerRound(const Scheme& scheme, std::int64_t imageSize)
{
    return std::max(1, 512 / (scheme.input.tiles(imageSize) * scheme.input.tiles(imageSize)));
}

struct WinogradConv : torch::autograd::Function<WinogradConv> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& x, const Tensor& weight,
                          bool doubles)
    {
        context->save_for_backward({x, weight});
        const Scheme& scheme = selectScheme(x.size(2), doubles);
        const std::int64_t imageSize = x.size(2) * (doubles ? 2 : 1);
        Tensor output = at::empty({x.size(0), weight.size(0), imageSize, imageSize},
                                  x.options().memory_format(at::MemoryFormat::ChannelsLast));
        const Points kernels = toPoints(scheme.kernel, channelsLast(weight));
        const std::int64_t images = imagesPerRound(scheme, x.size(2));
        for (std::int64_t first = 0; first < x.size(0); first += images) {
            const Points inputs = toPoints(scheme.input, channelsLast(x.slice(0, first, first + images)));
            convert(scheme.output, channelsLast(output.slice(0, first, first + images)),
                    forEachPoint(kernels.size(), [&](auto i) { return timesTransposed(inputs[i], kernels[i]); }),
                    false);
        }
        return output;
    }

    /// Points are made again, since keeping them would more than double the memory.
    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& gradients)
    {
        const auto saved = context->get_saved_variables();
        const Tensor& x = saved[0];
        const Scheme& scheme = selectScheme(x.size(2), gradients[0].size(2) != x.size(2));
        const Tensor ofInput = at::empty_like(x, at::MemoryFormat::ChannelsLast);
        const Points kernels = toPoints(scheme.kernel, channelsLast(saved[1]));
        Points ofKernels;
        const std::int64_t images = imagesPerRound(scheme, x.size(2));
        for (std::int64_t first = 0; first < x.size(0); first += images) {
            const auto part = [&](const Tensor& all) { return channelsLast(all.slice(0, first, first + images)); };
            const Points ofOutputs = toPoints(scheme.output, part(gradients[0]));
            convert(scheme.input, part(ofInput),
                    forEachPoint(kernels.size(), [&](auto i) { return timesTransposed(ofOutputs[i], kernels[i].t()); }),
                    false);
            const Points inputs = toPoints(scheme.input, part(x));
            ofKernels = forEachPoint(kernels.size(), [&](auto i) {
                const Tensor fraction = timesTransposed(ofOutputs[i].t(), inputs[i].t());
                return first == 0 ? fraction : fraction.add_(ofKernels[i]);
            });
        }
        const Tensor ofWeight = at::empty_like(saved[1], at::MemoryFormat::ChannelsLast);
        convert(scheme.kernel, channelsLast(ofWeight), ofKernels, false);
        return {ofInput, ofWeight, Tensor()};
    }
};

} // namespace

bool suitsWinograd(const Tensor& x, const Tensor& weight)
{
    return suitsOneDnn(x) && weight.size(2) == 3 && weight.size(0) % channelBlock == 0 &&
           weight.size(1) % channelBlock == 0;
}

Tensor winogradConv(const Tensor& x, const Tensor& weight, bool doubles)
{
    return WinogradConv::apply(x, weight, doubles);
}

} // namespace biaslens
