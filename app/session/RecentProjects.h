#pragma once

#include <QStringList>

namespace biaslens {

/// The newest first.
QStringList recentProjects();
void addRecentProject(const QString& path);
void removeRecentProject(const QString& path);

} // namespace biaslens
