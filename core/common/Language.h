#pragma once

#include <QStringList>

namespace biaslens {

/// English comes first.
inline const QStringList languageCodes{"en", "de", "fr"};

/// For all text and numbers that people read. Without a code: the first of the system's languages that there is.
/// Needs the application object, and no other thread at work.
void setLanguage(const QString& code);

/// Translates a message from the training core, which has no Qt. Other messages pass unchanged.
QString translateMessage(const QString& message);

} // namespace biaslens
