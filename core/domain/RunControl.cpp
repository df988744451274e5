#include "core/domain/RunControl.h"

#include <thread>

namespace biaslens {

std::chrono::duration<double> RunControl::waitWhilePaused() const
{
    const auto start = std::chrono::steady_clock::now();
    // Polled, because a signal handler may not notify a condition variable.
    while (m_paused && m_stopRequests == 0)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return std::chrono::steady_clock::now() - start;
}

} // namespace biaslens
