#include "core/common/Memory.h"

#include <QFile>
#include <QRegularExpression>

namespace biaslens {
namespace {

QString systemFileMatch(const QString& path, const QString& pattern)
{
    QFile file(path);
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    return file.open(QIODevice::ReadOnly) ? expression.match(file.readAll()).captured(1) : QString();
}

struct ControlGroupFiles {
    QString membership;
    QString mount;
    QString limit;
    QString used; ///< without the file cache, which gives way
};

} // namespace

std::optional<qint64> getAvailableMemory(const QString& root)
{
    const QString free = systemFileMatch(root + "/proc/meminfo", R"(^MemAvailable:\s*(\d+) kB)");
    if (free.isEmpty())
        return std::nullopt;
    qint64 bytes = 1024 * free.toLongLong();
    for (const ControlGroupFiles& files :
         {ControlGroupFiles{"^0::(.*)$", "/sys/fs/cgroup", "/memory.max", R"(^anon (\d+))"},
          {R"(^\d+:memory:(.*)$)", "/sys/fs/cgroup/memory", "/memory.limit_in_bytes", R"(^total_rss (\d+))"}}) {
        const QString group = systemFileMatch(root + "/proc/self/cgroup", files.membership);
        for (int depth = 0; depth <= group.count('/'); ++depth) {
            const QString directory = root + files.mount + group.section('/', 0, depth);
            if (const QString limit = systemFileMatch(directory + files.limit, R"(^(\d+))"); !limit.isEmpty())
                bytes = std::min(bytes, limit.toLongLong() -
                                            systemFileMatch(directory + "/memory.stat", files.used).toLongLong());
        }
    }
    // RLIMIT_AS and RLIMIT_DATA, as set by `ulimit -v` and `ulimit -d`.
    for (const auto& [limitName, usageName] : {std::pair("address space", "VmSize"), {"data size", "VmData"}})
        if (const QString limit =
                systemFileMatch(root + "/proc/self/limits", QString(R"(^Max %1\s+(\d+))").arg(limitName));
            !limit.isEmpty())
            bytes = std::min(bytes,
                             limit.toLongLong() - 1024 * systemFileMatch(root + "/proc/self/status",
                                                                         QString(R"(^%1:\s*(\d+) kB)").arg(usageName))
                                                             .toLongLong());
    return std::max<qint64>(0, bytes);
}

} // namespace biaslens
