#include "core/backbone/QuantizedLinear.h"

#include <ATen/Parallel.h>

#include <algorithm>
#include <array>
#include <immintrin.h>

namespace biaslens {
namespace {

constexpr std::int64_t blockDepth = 64;
constexpr std::int64_t panelWidth = 16;
constexpr std::int64_t tileRowCount = 6;
constexpr std::int64_t blockByteCount = 64 + blockDepth * panelWidth;
/// The Euclidean norm of the 32 inputs, or weights, of one lane. Rounding adds at most 2.83, and 180.83² < 2¹⁵.
constexpr float maxLaneNorm = 178;
/// Inputs are offset to be unsigned.
constexpr int inputOffset = 128;

/// Returns the scale of the block.
[[gnu::target("avx2,fma")]] float quantizeBlock(const float* input, std::uint8_t* output)
{
    __m256 squares = _mm256_setzero_ps();
    __m256 peaks = _mm256_setzero_ps();
    for (int offset = 0; offset < blockDepth; offset += 8) {
        const __m256 values = _mm256_loadu_ps(input + offset);
        squares = _mm256_fmadd_ps(values, values, squares);
        peaks = _mm256_max_ps(peaks, _mm256_mul_ps(values, values));
    }
    // Of every four inputs, the first two go to one lane and the last two to the other.
    squares = _mm256_add_ps(squares, _mm256_permute2f128_ps(squares, squares, 1));
    squares = _mm256_add_ps(squares, _mm256_permute_ps(squares, 0b10110001));
    __m256 limits = _mm256_max_ps(_mm256_mul_ps(squares, _mm256_set1_ps(1 / (maxLaneNorm * maxLaneNorm))),
                                  _mm256_mul_ps(peaks, _mm256_set1_ps(1.F / (127 * 127))));
    limits = _mm256_max_ps(limits, _mm256_permute2f128_ps(limits, limits, 1));
    limits = _mm256_max_ps(limits, _mm256_permute_ps(limits, 0b10110001));
    limits = _mm256_max_ps(limits, _mm256_permute_ps(limits, 0b01001110));
    const __m256 scale = _mm256_sqrt_ps(_mm256_max_ps(limits, _mm256_set1_ps(1e-30F)));
    const __m256 inverse = _mm256_div_ps(_mm256_set1_ps(1), scale);
    for (int offset = 0; offset < blockDepth; offset += 32) {
        const float* values = input + offset;
        const __m256i low = _mm256_packs_epi32(_mm256_cvtps_epi32(_mm256_loadu_ps(values) * inverse),
                                               _mm256_cvtps_epi32(_mm256_loadu_ps(values + 8) * inverse));
        const __m256i high = _mm256_packs_epi32(_mm256_cvtps_epi32(_mm256_loadu_ps(values + 16) * inverse),
                                                _mm256_cvtps_epi32(_mm256_loadu_ps(values + 24) * inverse));
        const __m256i bytes =
            _mm256_permutevar8x32_epi32(_mm256_packs_epi16(low, high), _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(output + offset),
                            _mm256_xor_si256(bytes, _mm256_set1_epi8(-inputOffset)));
    }
    return _mm256_cvtss_f32(scale);
}

struct TileOperands {
    const std::uint8_t* inputs; ///< blocks × tileRowCount × blockDepth
    const float* inputScales;   ///< blocks × tileRowCount
    const std::int8_t* panel;
    const float* weightScales;
    const float* bias;
    std::int64_t blockCount;
};

// NOLINTBEGIN(modernize-avoid-c-arrays): std::array drops the alignment attribute of vector types.
[[gnu::target("avx2,fma")]] void multiplyTile(const TileOperands& operands, float* output, std::int64_t outputStride)
{
    __m256 totals[tileRowCount][2] = {};
    for (std::int64_t block = 0; block < operands.blockCount; ++block) {
        const auto* weights = reinterpret_cast<const __m256i*>(operands.panel + block * blockByteCount);
        const auto* inputs =
            reinterpret_cast<const std::array<std::uint8_t, 4>*>(operands.inputs + block * tileRowCount * blockDepth);
        __m256i sums[tileRowCount][2];
#pragma GCC unroll 6
        for (auto& row : sums) {
            row[0] = _mm256_load_si256(weights);
            row[1] = _mm256_load_si256(weights + 1);
        }
#pragma GCC unroll 4
        for (int step = 0; step < blockDepth / 4; ++step) {
            weights += 2;
            const __m256i left = weights[0];
            const __m256i right = weights[1];
#pragma GCC unroll 6
            for (int row = 0; row < tileRowCount; ++row) {
                __m256i quad;
                __m256i products;
                // This needs all 16 registers. From intrinsics, GCC reloads the weights for every row.
                asm("vbroadcastss %[input], %[quad]\n"
                    "vpmaddubsw %[left], %[quad], %[products]\n"
                    "vpmaddubsw %[right], %[quad], %[quad]\n"
                    "vpaddw %[products], %[leftSum], %[leftSum]\n"
                    "vpaddw %[quad], %[rightSum], %[rightSum]"
                    : [leftSum] "+x"(sums[row][0]), [rightSum] "+x"(sums[row][1]), [quad] "=&x"(quad),
                      [products] "=&x"(products)
                    : [left] "x"(left), [right] "x"(right), [input] "m"(inputs[row * blockDepth / 4 + step]));
            }
        }
#pragma GCC unroll 6
        for (int row = 0; row < tileRowCount; ++row) {
            // This barrier keeps the totals in memory. Without it, GCC stores each of them twice.
            asm("" : : "r"(totals) : "memory");
            const __m256 scale = _mm256_broadcast_ss(operands.inputScales + block * tileRowCount + row);
#pragma GCC unroll 2
            for (int half = 0; half < 2; ++half)
                totals[row][half] =
                    _mm256_fmadd_ps(_mm256_cvtepi32_ps(_mm256_madd_epi16(sums[row][half], _mm256_set1_epi16(1))), scale,
                                    totals[row][half]);
        }
    }
    for (int row = 0; row < tileRowCount; ++row)
        for (int half = 0; half < 2; ++half)
            _mm256_storeu_ps(output + row * outputStride + 8 * half,
                             _mm256_fmadd_ps(totals[row][half], _mm256_loadu_ps(operands.weightScales + 8 * half),
                                             _mm256_loadu_ps(operands.bias + 8 * half)));
}
// NOLINTEND(modernize-avoid-c-arrays)

} // namespace

bool QuantizedLinear::isSupported(const Tensor& weight)
{
    return weight.is_cpu() && weight.size(0) % panelWidth == 0 && weight.size(1) % blockDepth == 0 &&
           __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

QuantizedLinear::QuantizedLinear(const Tensor& weight, const Tensor& bias) : m_bias(bias.contiguous())
{
    const std::int64_t outputCount = weight.size(0);
    // Outputs × blocks × steps × lanes × pairs.
    const Tensor lanes = weight.reshape({outputCount, -1, blockDepth / 4, 2, 2});
    // The instruction saturates the sum of a pair of products, unless the two weights add up to at most 128.
    m_scales = at::maximum(lanes.square().sum(4).sum(2).amax({1, 2}).sqrt() / maxLaneNorm,
                           lanes.abs().sum(4).amax({1, 2, 3}) / 127)
                   .clamp_min(1e-30);
    const Tensor rounded = (lanes / m_scales.view({-1, 1, 1, 1, 1}))
                               .round_()
                               .view({outputCount / panelWidth, panelWidth, -1, blockDepth / 4, 2, 2})
                               .permute({0, 2, 3, 1, 4, 5});
    // Accumulators start at minus the offset's contribution, modulo 2¹⁶.
    const Tensor initialSums = (rounded.sum(5).sum(2) * -inputOffset).to(at::kInt).to(at::kShort).contiguous();
    m_panels = at::cat({initialSums.flatten(2).view(at::kChar), rounded.to(at::kChar).flatten(2)}, 2).contiguous();
}

Tensor QuantizedLinear::apply(const Tensor& input) const
{
    const Tensor rows = input.contiguous();
    const std::int64_t rowCount = rows.size(0);
    const std::int64_t tileCount = (rowCount + tileRowCount - 1) / tileRowCount;
    const std::int64_t blockCount = m_panels.size(1);
    const std::int64_t outputCount = m_scales.size(0);
    const Tensor output = at::empty({tileCount * tileRowCount, outputCount}, rows.options());
    const auto* values = rows.const_data_ptr<float>();
    const auto* panels = m_panels.const_data_ptr<std::int8_t>();
    const auto* weightScales = m_scales.const_data_ptr<float>();
    const auto* bias = m_bias.const_data_ptr<float>();
    auto* results = output.data_ptr<float>();

    at::parallel_for(0, tileCount, 1, [&](std::int64_t firstTile, std::int64_t endTile) {
        // The inputs of a chunk of tiles stay in the L2 cache while each panel passes through the L1 cache.
        constexpr std::int64_t chunkTileCount = 22;
        const std::int64_t tileBlockCount = blockCount * tileRowCount;
        std::vector<std::uint8_t> bytes(chunkTileCount * tileBlockCount * blockDepth);
        std::vector<float> scales(chunkTileCount * tileBlockCount);
        for (std::int64_t start = firstTile; start < endTile; start += chunkTileCount) {
            const std::int64_t count = std::min(chunkTileCount, endTile - start);
            for (std::int64_t row = 0; row < count * tileRowCount; ++row) {
                const std::int64_t source = std::min(start * tileRowCount + row, rowCount - 1);
                for (std::int64_t block = 0; block < blockCount; ++block) {
                    const std::int64_t index =
                        row / tileRowCount * tileBlockCount + block * tileRowCount + row % tileRowCount;
                    scales[index] =
                        quantizeBlock(values + (source * blockCount + block) * blockDepth, &bytes[index * blockDepth]);
                }
            }
            for (std::int64_t column = 0; column < outputCount; column += panelWidth)
                for (std::int64_t tile = 0; tile < count; ++tile)
                    multiplyTile({&bytes[tile * tileBlockCount * blockDepth], &scales[tile * tileBlockCount],
                                  panels + column / panelWidth * blockCount * blockByteCount, weightScales + column,
                                  bias + column, blockCount},
                                 results + (start + tile) * tileRowCount * outputCount + column, outputCount);
        }
    });
    return output.slice(0, 0, rowCount);
}

} // namespace biaslens
