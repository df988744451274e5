#pragma once

#include <QString>

#include <exception>
#include <functional>

namespace biaslens {

struct Cancelled : std::exception {};

/// Told how far long work has come. It cancels the work by throwing Cancelled.
using Progress = std::function<void(const QString& activity, qint64 done, qint64 total)>;

inline void ignoreProgress(const QString&, qint64, qint64) {}

} // namespace biaslens
