#include "app/cli/Console.h"

#include <QDeadlineTimer>

#include <iostream>

namespace biaslens {

void printMessage(const QString& message)
{
    std::cerr << message.toStdString() << '\n';
}

void tellProgress(const QString& message)
{
    static QDeadlineTimer quiet(1000);
    if (quiet.hasExpired()) {
        printMessage(message);
        quiet.setRemainingTime(5000);
    }
}

void printProgress(const QString& activity, qint64 done, qint64 total)
{
    tellProgress(total > 0 ? QString("%1: %2 / %3").arg(activity).arg(done).arg(total) : activity);
}

} // namespace biaslens
