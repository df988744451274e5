#include "app/session/RecentProjects.h"

#include <QSettings>

namespace biaslens {

QStringList recentProjects()
{
    return QSettings().value("recent").toStringList();
}

void addRecentProject(const QString& path)
{
    removeRecentProject(path);
    QSettings().setValue("recent", (QStringList{path} + recentProjects()).mid(0, 12));
}

void removeRecentProject(const QString& path)
{
    QStringList paths = recentProjects();
    paths.removeAll(path);
    QSettings().setValue("recent", paths);
}

} // namespace biaslens
