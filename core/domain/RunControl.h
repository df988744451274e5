#pragma once

#include <atomic>
#include <chrono>

namespace biaslens {

/// Lets other threads, and signal handlers, pause and stop a run.
class RunControl {
public:
    void setPaused(bool paused) { m_paused = paused; }
    bool isPaused() const { return m_paused; }

    /// The first request ends training; a second also skips scoring the images afterwards.
    void requestStop() { ++m_stopRequests; }
    int stopRequests() const { return m_stopRequests; }

    /// For the training thread. Returns how long it waited.
    std::chrono::duration<double> waitWhilePaused() const;

private:
    std::atomic<bool> m_paused = false;
    std::atomic<int> m_stopRequests = 0;
};

} // namespace biaslens
