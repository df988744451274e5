#pragma once

#include <cstdint>
#include <vector>

namespace biaslens {

/// Channels are worked on in blocks of this many, and must fill them.
inline constexpr int channelBlock = 64;

/// A square of channel vectors for each image, which may lie anywhere in memory.
struct CellGrid {
    std::vector<float*> cells; ///< of the first image, row by row
    std::int64_t imageStride = 0;
};

/// A sparse matrix M that turns each channel's square X into M · X · Mᵀ.
class SeparableMap {
public:
    SeparableMap(int rows, int columns) : m_rows(rows), m_columns(columns) {}

    void set(int row, int column, float factor) { m_rows[row].push_back({column, factor}); }
    SeparableMap transposed() const;

    void apply(const CellGrid& from, const CellGrid& to, std::int64_t images, std::int64_t channels) const;

    struct Term {
        int column = 0;
        float factor = 0;
    };

private:
    std::vector<std::vector<Term>> m_rows;
    int m_columns;
};

} // namespace biaslens
