#pragma once

#include <QString>

#include <optional>

namespace biaslens {

/// The bytes that this process can still take, within the limits of its container, its cluster job and `ulimit`. Known
/// on Linux only. `root` stands for the file system's.
std::optional<qint64> getAvailableMemory(const QString& root = {});

} // namespace biaslens
