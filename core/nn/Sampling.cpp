#include "core/nn/Sampling.h"

#include "core/nn/TrainingLoop.h"

namespace biaslens {

Tensor sampleStratified(const Tensor& strata, std::int64_t budget, Random& random)
{
    const Tensor shuffled = random.permutation(strata.size(0));
    std::map<int, int> seen;
    std::vector<int> turns = toInts(strata.index_select(0, shuffled));
    for (int& turn : turns)
        turn = seen[turn]++;
    return shuffled.index_select(0, toTensor(turns, strata.device()).argsort(true, 0).slice(0, 0, budget));
}

Tensor computeStratumSizes(const Tensor& strata)
{
    return strata.bincount().to(at::kFloat).index_select(0, strata);
}

void RowCollector::add(const Tensor& part)
{
    if (!m_whole.defined()) {
        std::vector<std::int64_t> shape = part.sizes().vec();
        shape[0] = m_rows;
        m_whole = part.new_empty(shape);
    }
    m_whole.narrow(0, m_done, part.size(0)).copy_(part);
    m_done += part.size(0);
}

Tensor mapInChunks(const Tensor& bytes, const std::function<Tensor(const Tensor& images)>& work)
{
    std::vector<Tensor> rows;
    for (const Tensor& part : bytes.split(getChunkSize(bytes.size(1))))
        rows.push_back(work(toUnitRange(part)));
    return at::cat(rows);
}

void forEachImageChunk(const TaskContext& context, const Tensor& indices, int imageSize,
                       const std::function<void(const Tensor& images)>& work)
{
    for (const Tensor& part : indices.split(getChunkSize(imageSize))) {
        context.loop.yield();
        work(toUnitRange(toBytes(context.task.load(toInts(part), imageSize), context.device)));
    }
}

std::function<double(int)> createOneCycleSchedule(double peak, int steps)
{
    return [=](int step) {
        const double position = (step + 0.5) / steps;
        return peak * std::min(position / 0.15, (1 - position) / 0.85);
    };
}

} // namespace biaslens
