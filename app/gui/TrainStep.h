#pragma once

#include "app/session/Worker.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace biaslens {

class PictureGrid;
class SettingsForm;
class TextTable;
class TrainingPlots;
class Session;

/// One button, and what it leads to.
class TrainStep : public QWidget {
    Q_OBJECT
public:
    explicit TrainStep(Session& session);

signals:
    void done();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    void showRun();
    void refreshControls();
    void refreshResults();

    Session& m_session;
    QPushButton* m_train;
    QPushButton* m_resume;
    QPushButton* m_pause;
    QPushButton* m_stop;
    QPushButton* m_next;
    QComboBox* m_runs;
    SettingsForm* m_settings;
    QProgressBar* m_progress;
    QLabel* m_status;
    TrainingPlots* m_plots;
    PictureGrid* m_strip;
    TextTable* m_results;
    bool m_scoring = false;
    Worker m_worker;
};

} // namespace biaslens
