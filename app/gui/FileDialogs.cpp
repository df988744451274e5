#include "app/gui/FileDialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace biaslens {
namespace {

QString lastDirectory()
{
    return QSettings().value("folder", QDir::homePath()).toString();
}

QString remembered(const QString& path)
{
    if (!path.isEmpty())
        QSettings().setValue("folder", QFileInfo(path).path());
    return path;
}

} // namespace

QString askForDirectory(QWidget* parent, const QString& title)
{
    return remembered(QFileDialog::getExistingDirectory(parent, title, lastDirectory()));
}

QString askForTable(QWidget* parent)
{
    return remembered(QFileDialog::getOpenFileName(
        parent, QObject::tr("Choose a Label Table or a Data Set File"), lastDirectory(),
        QObject::tr("Tables and data sets (*.csv *.tsv *.txt *.xlsx *.jsonl *.json *.npz);;All files (*)")));
}

QString askForPredictor(QWidget* parent)
{
    return remembered(QFileDialog::getOpenFileName(
        parent, QObject::tr("Choose a Model or a Table of Predictions"), lastDirectory(),
        QObject::tr("Models and tables (*.onnx *.csv *.tsv *.txt *.xlsx *.jsonl *.json);;All files (*)")));
}

QString askForProject(QWidget* parent)
{
    return remembered(QFileDialog::getOpenFileName(parent, QObject::tr("Open a Project"), lastDirectory(),
                                                   QObject::tr("BiasLens projects (*.biaslens)")));
}

QString askWhereToSave(QWidget* parent, const QString& name, const QStringList& filters, const QStringList& companions)
{
    QFileDialog dialog(parent, QObject::tr("Save As"), lastDirectory());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto applyFilterSuffix = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, applyFilterSuffix);
    applyFilterSuffix(filters.first());
    dialog.selectFile(name + '.' + dialog.defaultSuffix());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = remembered(dialog.selectedFiles().first());
    for (const QString& ending : QFileInfo::exists(path) ? QStringList() : companions) {
        QMessageBox question(QMessageBox::Warning, dialog.windowTitle(), {}, QMessageBox::Yes | QMessageBox::No,
                             parent);
        question.setTextFormat(Qt::PlainText);
        question.setText(QObject::tr("%1 exists already. Replace it?").arg(path + ending));
        if (QFileInfo::exists(path + ending) && question.exec() != QMessageBox::Yes)
            return {};
    }
    return path;
}

} // namespace biaslens
