#include "core/nn/SeparableMap.h"

#include <ATen/Parallel.h>

#include <array>
#include <span>

#if defined(__x86_64__) && defined(__GLIBC__)
#define FOR_EACH_VECTOR_WIDTH __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define FOR_EACH_VECTOR_WIDTH
#endif

namespace biaslens {
namespace {

/// to = Σ factor · (from[column] + offset)
FOR_EACH_VECTOR_WIDTH void combine(std::span<const SeparableMap::Term> terms, float* const* from, int spacing,
                                   std::int64_t offset, float* to, std::int64_t channels)
{
    for (std::int64_t block = 0; block < channels; block += channelBlock) {
        std::array<float, channelBlock> sums{};
        for (const auto& [column, factor] : terms) {
            const float* values = from[column * spacing] + offset + block;
#pragma GCC unroll 64
            for (int i = 0; i < channelBlock; ++i)
                sums[i] += factor * values[i];
        }
#pragma GCC unroll 64
        for (int i = 0; i < channelBlock; ++i)
            to[block + i] = sums[i];
    }
}

} // namespace

SeparableMap SeparableMap::transposed() const
{
    SeparableMap other(m_columns, static_cast<int>(m_rows.size()));
    for (int row = 0; row < std::ssize(m_rows); ++row)
        for (const Term& term : m_rows[row])
            other.set(term.column, row, term.factor);
    return other;
}

void SeparableMap::apply(const CellGrid& from, const CellGrid& to, std::int64_t images, std::int64_t channels) const
{
    at::parallel_for(0, images, 1, [&](std::int64_t first, std::int64_t end) {
        std::vector<float> scratch(m_columns * channels);
        std::vector<float*> line(m_columns);
        for (int column = 0; column < m_columns; ++column)
            line[column] = &scratch[column * channels];
        for (std::int64_t image = first; image < end; ++image) {
            auto cell = to.cells.begin();
            for (const std::vector<Term>& down : m_rows) {
                for (int column = 0; column < m_columns; ++column)
                    combine(down, &from.cells[column], m_columns, image * from.imageStride, line[column], channels);
                for (const std::vector<Term>& across : m_rows)
                    combine(across, line.data(), 1, 0, *cell++ + image * to.imageStride, channels);
            }
        }
    });
}

} // namespace biaslens
