#pragma once

#include <QRandomGenerator>

namespace biaslens {

/// std::shuffle differs between standard libraries; a seed must give the same order everywhere.
template <typename Sequence>
void shuffleWith(QRandomGenerator& generator, Sequence& items)
{
    for (auto last = static_cast<int>(items.size()) - 1; last > 0; --last)
        std::swap(items[last], items[generator.bounded(last + 1)]);
}

} // namespace biaslens
