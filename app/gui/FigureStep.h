#pragma once

#include "app/session/Worker.h"

#include <QUndoStack>
#include <QWidget>

class QLabel;

namespace biaslens {

class FigureForm;
class FigurePreview;
class Session;

/// The figure at its printed size, and its export.
class FigureStep : public QWidget {
    Q_OBJECT
public:
    explicit FigureStep(Session& session);
    ~FigureStep() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showPlan();
    void redraw();
    void exportFile();
    void copy();

    Session& m_session;
    FigureForm* m_form;
    FigurePreview* m_preview;
    QLabel* m_size;
    QUndoStack m_history;
    Worker m_previewer;
    Worker m_exporter;
};

} // namespace biaslens
