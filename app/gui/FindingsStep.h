#pragma once

#include "app/session/Worker.h"
#include "core/findings/Findings.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QTabWidget;

namespace biaslens {

class TextTable;
class Session;

/// The verdict, its evidence, and the user's last word.
class FindingsStep : public QWidget {
    Q_OBJECT
public:
    explicit FindingsStep(Session& session);
    ~FindingsStep() override;

signals:
    void done();
    void retraining();
    void imagesSent(const std::vector<int>& images);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QMenu* makeExportMenu();
    void outdate(bool dataChanged);
    void examine();
    void show(const std::shared_ptr<const Findings>& findings);
    void retrain(const QString& bias, const QString& signal);
    void refreshActions();

    Session& m_session;
    QLabel* m_headline;
    QLabel* m_text;
    QPushButton* m_crossValidate;
    QPushButton* m_export;
    QList<QAction*> m_needModel;
    QTabWidget* m_tabs;
    TextTable* m_runs;
    std::shared_ptr<const Findings> m_findings;
    bool m_outdated = true;
    Worker m_worker;
};

} // namespace biaslens
