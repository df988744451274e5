#pragma once

#include "app/session/Session.h"

#include <QMainWindow>

class QLabel;
class QListWidget;
class QStackedWidget;

namespace biaslens {

class Banner;
class HelpPanel;

/// One project, with its steps along the side.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    enum Step { Start, Data, Train, Explore, Findings, Figure, Audit };

    MainWindow();
    ~MainWindow() override;

    Session& session() { return m_session; }
    /// Goes to `step` once it is open or, without one, to the step that suits it.
    void open(const QString& path, std::optional<Step> step);
    void goTo(Step step);
    Step step() const;
    /// Closes the window, for a new one to take its place.
    void renew();
    bool wantsRenewing() const { return m_renewing; }
    void showHelp();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addSteps();
    void addStep(const QString& name, QWidget* page);
    QWidget* makeUnreadyPage();
    void addTaskStatus();
    void refresh();

    Session m_session;
    Banner* m_banner;
    HelpPanel* m_help;
    QListWidget* m_steps;
    QStackedWidget* m_pages;
    QLabel* m_need = nullptr;
    QLabel* m_location = nullptr;
    bool m_closing = false;
    bool m_renewing = false;
};

} // namespace biaslens
