#pragma once

#include <limits>

namespace biaslens {

/// Watches the validation loss. The rate drops tenfold after `patience / 2` epochs without a gain, and training ends
/// after `patience`.
class Plateau {
public:
    explicit Plateau(int patience) : m_patience(patience) {}

    /// Returns whether this is the best loss so far.
    bool record(double loss)
    {
        if (loss < m_best - 1e-5) {
            m_best = loss;
            m_stale = 0;
            return true;
        }
        if (++m_stale == m_patience / 2)
            m_rateFactor /= 10;
        return false;
    }
    double rateFactor() const { return m_rateFactor; }
    /// Unless the loss gains again.
    int epochsLeft() const { return m_patience - m_stale; }

private:
    int m_patience;
    int m_stale = 0;
    double m_best = std::numeric_limits<double>::infinity();
    double m_rateFactor = 1;
};

} // namespace biaslens
