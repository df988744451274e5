#pragma once

#include "core/findings/Findings.h"

#include <QWidget>

class QPushButton;

namespace biaslens {

class Session;

/// One page of the Findings step.
class FindingsTab : public QWidget {
    Q_OBJECT
public:
    explicit FindingsTab(Session& session) : m_session(session) {}

    /// Null while there are none.
    void setFindings(std::shared_ptr<const Findings> findings);

signals:
    void biasNamed(const QString& name);
    void signalNamed(const QString& cue);
    void imagesSent(const std::vector<int>& images);

protected:
    virtual void showFindings() = 0;
    /// A button that waits while the session is busy.
    QPushButton* actionButton(const char* name, const QString& text, const QString& tip,
                              const std::function<void()>& action);

    Session& m_session;
    std::shared_ptr<const Findings> m_findings;
};

FindingsTab* createConceptsTab(Session& session);
FindingsTab* makeCuesTab(Session& session);
FindingsTab* makeColumnsTab(Session& session);
FindingsTab* makeAgainstTab(Session& session);
FindingsTab* makeMapsTab(Session& session);

} // namespace biaslens
