#pragma once

#include <QString>

#include <functional>

class QMenu;

namespace biaslens {

/// The theme that the user chose, if any. For windows that are made afterwards.
void applyTheme();
/// The same for the language. A `language` that is given wins.
void applyLanguage(const QString& language);

/// Adds the choices of theme and language. They are remembered, and `changed` runs.
void addPreferences(QMenu& menu, const std::function<void()>& changed);

} // namespace biaslens
