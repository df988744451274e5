#pragma once

#include <QObject>

#include <stdexcept>

namespace biaslens {

/// Something the user can mend. The message names the cause and the mend.
class UserError : public std::runtime_error {
public:
    explicit UserError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

} // namespace biaslens
