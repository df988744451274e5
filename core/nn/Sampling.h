#pragma once

#include "core/nn/Samples.h"

namespace biaslens {

/// At most `budget` positions in `strata`, drawn at random but from each kind in turn, so that rare kinds stay whole.
/// Any leading part of the result is such a draw too.
Tensor sampleStratified(const Tensor& strata, std::int64_t budget, Random& random);

/// For each entry, how many entries are of its kind.
Tensor computeStratumSizes(const Tensor& strata);

/// Joins parts in one tensor as they come. Keeping each until the end would hold them twice, and small ones between
/// large temporaries splinter the heap, by gigabytes over 500,000 images.
class RowCollector {
public:
    explicit RowCollector(std::int64_t rows) : m_rows(rows) {}

    void add(const Tensor& part);
    const Tensor& whole() const { return m_whole; }

private:
    std::int64_t m_rows;
    std::int64_t m_done = 0;
    Tensor m_whole;
};

/// Calls `work` on a few images at a time, which bounds memory at any size, and joins the rows that it returns.
Tensor mapInChunks(const Tensor& bytes, const std::function<Tensor(const Tensor& images)>& work);

/// The same for training images that are not in memory, since all of them may not fit at this size.
void forEachImageChunk(const TaskContext& context, const Tensor& indices, int imageSize,
                       const std::function<void(const Tensor& images)>& work);

/// Rises to `peak` over the first 15% of the steps, then falls to zero.
std::function<double(int)> createOneCycleSchedule(double peak, int steps);

} // namespace biaslens
