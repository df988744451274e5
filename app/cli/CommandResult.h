#pragma once

#include "core/common/Json.h"

#include <QStringList>

namespace biaslens {

/// A command's result, for scripts and for people.
struct CommandResult {
    Json json;
    QStringList lines;
    QString failure; ///< set where there is a result to print although the command failed
};

} // namespace biaslens
