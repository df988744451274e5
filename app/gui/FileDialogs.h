#pragma once

#include <QStringList>

class QWidget;

namespace biaslens {

// Each returns an empty path if the user cancels, and starts where the last one ended.

QString askForDirectory(QWidget* parent, const QString& title);
QString askForTable(QWidget* parent);
QString askForPredictor(QWidget* parent);
QString askForProject(QWidget* parent);
/// Adds the extension of the chosen filter, such as "PNG image (*.png)", and asks before replacing a file, also one
/// whose name adds one of `companions` to it.
QString askWhereToSave(QWidget* parent, const QString& name, const QStringList& filters,
                       const QStringList& companions = {});

} // namespace biaslens
