#include "app/gui/BackboneChoice.h"

#include "app/gui/FileDialogs.h"
#include "app/session/BackboneSetting.h"
#include "app/session/Session.h"
#include "core/weights/BackboneStore.h"
#include "widgets/Style.h"

#include <QMenu>
#include <QMessageBox>

namespace biaslens {
namespace {

void applyBackboneRequest(Session& session, const QString& request)
{
    saveBackboneRequest(request);
    emit session.backboneChanged();
}

/// Saves `request` only after `provideSource` has returned a checkpoint that loads.
void startBackboneJob(Session& session, const QString& request,
                      const std::function<std::optional<BackboneSource>(const Progress&)>& provideSource)
{
    session.getJobs().runTask([&session, request, provideSource](const Progress& progress) -> Worker::Finish {
        progress(QObject::tr("Verifying the backbone"), 0, 0);
        const std::optional<BackboneSource> source = provideSource(progress);
        if (!source)
            return {};
        loadCheckpoint(*source);
        return [&session, request, name = source->name] {
            applyBackboneRequest(session, request);
            emit session.notice(QObject::tr("The backbone %1 is ready.").arg(name));
        };
    });
}

void downloadDefaultBackbone(Session& session)
{
    startBackboneJob(session, "auto", [](const Progress& progress) {
        return downloadBackbone(getBackboneCatalogue().first(), progress);
    });
}

void chooseBackboneDirectory(QWidget& window, Session& session)
{
    const QString directory =
        askForDirectory(&window, QObject::tr("Choose a Directory with config.json and model.safetensors"));
    if (!directory.isEmpty())
        startBackboneJob(session, directory, [directory](const Progress&) { return resolveBackbone(directory); });
}

} // namespace

void openBackboneQuestion(QWidget& window, Session& session)
{
    const BackboneCatalogueEntry& entry = getBackboneCatalogue().first();
    auto* question = named("backboneQuestion", new QMessageBox(&window));
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setIcon(QMessageBox::Question);
    question->setWindowTitle(QObject::tr("Pretrained Backbone"));
    question->setTextFormat(Qt::PlainText);
    question->setText(
        QObject::tr("To find objects such as rulers and burnt-in text, BiasLens needs a pretrained backbone.\n\n"
                    "Download %1 (%2 MB, licence %3) from %4? No image leaves this computer.\n\n"
                    "Without it, objects are not looked for. You can change this later under View > Backbone.")
            .arg(entry.repository, QString::number(entry.weights.byteCount / 1'000'000), entry.licence,
                 getRepositoryUrl(entry).host()));
    auto* download = named("downloadBackbone", question->addButton(QObject::tr("&Download"), QMessageBox::AcceptRole));
    auto* choose =
        named("chooseBackbone", question->addButton(QObject::tr("&Choose a Directory…"), QMessageBox::ActionRole));
    named("postponeBackbone", question->addButton(QObject::tr("&Not Now"), QMessageBox::RejectRole));
    question->setDefaultButton(download);
    QObject::connect(question, &QDialog::finished, &window, [=, &window, &session] {
        saveBackboneRequest(getBackboneRequest()); // records that the question was answered
        if (question->clickedButton() == download)
            downloadDefaultBackbone(session);
        else if (question->clickedButton() == choose)
            QMetaObject::invokeMethod(
                &window, [&window, &session] { chooseBackboneDirectory(window, session); }, Qt::QueuedConnection);
    });
    question->open();
}

void addBackboneMenu(QMenu& menu, QWidget& window, Session& session)
{
    QMenu* submenu = named("backboneMenu", menu.addMenu(QObject::tr("&Backbone")));
    QAction* useDefault = submenu->addAction({}, &window, [&window, &session] {
        if (findCachedBackbone(getBackboneCatalogue().first()))
            downloadDefaultBackbone(session); // verifies the cached files, and downloads only a corrupt one
        else
            openBackboneQuestion(window, session);
    });
    QAction* useDirectory =
        submenu->addAction({}, &window, [&window, &session] { chooseBackboneDirectory(window, session); });
    QAction* useNone =
        submenu->addAction(QObject::tr("&None"), &window, [&session] { applyBackboneRequest(session, "none"); });
    const auto updateActions = [=] {
        const BackboneCatalogueEntry& entry = getBackboneCatalogue().first();
        const QString request = getBackboneRequest();
        const bool isDirectory = request != "auto" && request != "none";
        useDefault->setText(findCachedBackbone(entry) ? entry.name : QObject::tr("&Download %1…").arg(entry.name));
        useDirectory->setText(isDirectory ? QString(request).replace('&', "&&") + "…"
                                          : QObject::tr("&Choose a Directory…"));
        useDefault->setChecked(!isDirectory && isBackboneAvailable(request));
        useDirectory->setChecked(isDirectory);
        useNone->setChecked(!isDirectory && !useDefault->isChecked());
    };
    for (QAction* action : submenu->actions())
        action->setCheckable(true);
    QObject::connect(submenu, &QMenu::aboutToShow, submenu, updateActions);
}

} // namespace biaslens
