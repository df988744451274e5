#include "app/gui/FigureStep.h"

#include "app/gui/FigureForm.h"
#include "app/gui/FileDialogs.h"
#include "app/session/Session.h"
#include "core/common/UserError.h"
#include "widgets/FigurePreview.h"
#include "widgets/Style.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace biaslens {
namespace {

class PlanChange final : public QUndoCommand {
public:
    PlanChange(Session& session, Json after)
        : m_session(session), m_before(session.figurePlan()), m_after(std::move(after))
    {
    }

    void undo() override { m_session.setState(figureStateKey, m_before); }
    void redo() override { m_session.setState(figureStateKey, m_after); }

    /// A title typed letter by letter is one change.
    int id() const override { return m_before["title"] != m_after["title"] ? 1 : -1; }
    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const PlanChange*>(next)->m_after;
        return true;
    }

private:
    Session& m_session;
    Json m_before;
    Json m_after;
};

} // namespace

FigureStep::FigureStep(Session& session)
    : m_session(session), m_form(new FigureForm(session)), m_preview(new FigurePreview),
      m_size(named("figureSize", textLabel()))
{
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_size, 1);
    const auto addButton = [&](QPushButton* button, const QKeySequence& keys, auto action) {
        button->setShortcut(keys);
        bottom->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    QPushButton* undo =
        addButton(named("undo", new QPushButton(tr("Undo"))), QKeySequence::Undo, [this] { m_history.undo(); });
    QPushButton* redo = addButton(new QPushButton(tr("Redo")), QKeySequence::Redo, [this] { m_history.redo(); });
    addButton(named("copy", new QPushButton(tr("Copy"))), QKeySequence::Copy, [this] { copy(); });
    addButton(named("export", primaryButton(tr("Export…"))), Qt::CTRL | Qt::Key_E, [this] { exportFile(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(&m_history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(&m_history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    m_form->setFixedWidth(280);
    auto* top = new QHBoxLayout;
    top->addWidget(m_preview, 1);
    top->addWidget(m_form);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(bottom);

    connect(m_form, &FigureForm::edited, this, [this](const FigurePlan& plan) {
        if (Json(plan) != Json(m_session.figurePlan()))
            m_history.push(new PlanChange(m_session, plan));
    });
    for (const Worker* worker : {&m_previewer, &m_exporter})
        connect(worker, &Worker::failed, &session, &Session::report);
    connect(&session, &Session::snapshotChanged, this, &FigureStep::showPlan);
    connect(&session, &Session::runChanged, this, [this] {
        m_previewer.discard();
        m_preview->setPage({});
        m_history.clear();
        showPlan();
    });
    connect(&session, &Session::stateChanged, this, [this](const std::string& key) {
        if (key != figureStateKey)
            return;
        if (!isVisible()) // undoing would take back the pins too
            m_history.clear();
        showPlan();
    });
}

FigureStep::~FigureStep()
{
    m_previewer.discard();
}

void FigureStep::showEvent(QShowEvent*)
{
    showPlan();
}

void FigureStep::showPlan()
{
    m_form->setPlan(m_session.figurePlan());
    redraw();
}

void FigureStep::redraw()
{
    if (!isVisible() || !m_session.study().isTrained())
        return;
    m_previewer.postInstead([this, study = m_session.study(), plan = m_session.figurePlan(),
                             dpi = m_preview->dotsPerInch(), room = m_preview->roomInPixels(),
                             watch = m_previewer.cancelledOnDiscard()]() -> Worker::Finish {
        setThreadCount(1);
        try {
            const Figure figure = buildFigure(study, plan, watch);
            const QSizeF inches = QSizeF(figureSize(figure)) / figureUnitsPerInch;
            const double shownDpi = std::min(dpi, room / inches.width());
            return [this, labels = figure.originalLabels, page = figureImage(figure, shownDpi),
                    mm = (inches * 25.4).toSize(), whole = shownDpi == dpi] {
                m_preview->setPage(page);
                m_form->setLabels(labels);
                m_size->setText(
                    (whole ? tr("%1 × %2 mm, shown at about its printed size.") : tr("%1 × %2 mm, shown smaller."))
                        .arg(mm.width())
                        .arg(mm.height()));
            };
        } catch (const UserError& error) {
            return [this, message = QString(error.what())] {
                m_preview->setPage({});
                m_size->setText(message);
            };
        }
    });
}

void FigureStep::exportFile()
{
    const QString path = askWhereToSave(this, m_session.study().dataset->name + "-figure",
                                        {tr("PNG image (*.png)"), tr("PDF document (*.pdf)"), tr("SVG drawing (*.svg)"),
                                         tr("TIFF image (*.tif)"), tr("Animated sweep (*.gif)")},
                                        figureCompanions);
    if (path.isEmpty() || !m_session.study().isTrained())
        return;
    m_exporter.post([this, path, study = m_session.study(), plan = m_session.figurePlan()] {
        setThreadCount(1);
        exportFigure(study, plan, path, ignoreProgress);
        return [this, path] {
            emit m_session.notice(
                tr("The figure was exported to %1, with a caption draft and its settings beside it.").arg(path));
        };
    });
}

void FigureStep::copy()
{
    m_exporter.post([this, study = m_session.study(), plan = m_session.figurePlan()] {
        setThreadCount(1);
        const Figure figure = buildFigure(study, plan, ignoreProgress);
        return [this, image = figureImage(figure, figure.style.dpi)] {
            QGuiApplication::clipboard()->setImage(image);
            emit m_session.notice(tr("The figure is on the clipboard."));
        };
    });
}

} // namespace biaslens
