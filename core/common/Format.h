#pragma once

#include <QLocale>
#include <QObject>

namespace biaslens {

// Numbers for people, written one way everywhere. Exported data does not use these.

inline QString formatCount(qint64 count)
{
    return QLocale().toString(count);
}

inline QString formatPercent(double fraction, int decimals = 0)
{
    return QLocale().toString(100 * fraction, 'f', decimals) + '%';
}

inline QString formatDuration(double seconds)
{
    if (seconds < 100)
        return QObject::tr("%1 s").arg(qRound(seconds));
    if (seconds < 100 * 60)
        return QObject::tr("%1 min").arg(qRound(seconds / 60));
    return QObject::tr("%1 h").arg(QLocale().toString(seconds / 3600, 'f', 1));
}

} // namespace biaslens
