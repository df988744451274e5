#pragma once

#include <QWidget>

#include <optional>

class QListWidget;

namespace biaslens {

class Session;

/// What the tool does, and the ways in.
class StartStep : public QWidget {
    Q_OBJECT
public:
    struct Commands {
        QAction* rulerDemo;
        QAction* stainDemo;
        QAction* directory;
        QAction* table;
        QAction* project;
    };

    StartStep(Session& session, const Commands& commands);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void updateDemoSection();

    Commands m_commands;
    QWidget* m_demoSection;
    std::optional<bool> m_showsRulerDemo;
    QWidget* m_recentBox;
    QListWidget* m_recent;
};

} // namespace biaslens
