#include "app/gui/Tabs.h"

#include "app/session/Session.h"
#include "widgets/Style.h"

namespace biaslens {

void FindingsTab::setFindings(std::shared_ptr<const Findings> findings)
{
    setEnabled(findings != nullptr);
    m_findings = std::move(findings);
    showFindings();
}

QPushButton* FindingsTab::actionButton(const char* name, const QString& text, const QString& tip,
                                       const std::function<void()>& action)
{
    auto* button = named(name, new QPushButton(text));
    button->setToolTip(tip);
    connect(button, &QPushButton::clicked, this, action);
    connect(&m_session.getJobs(), &JobRunner::activityChanged, button,
            [this, button] { button->setEnabled(m_session.getJobs().isIdle()); });
    return button;
}

} // namespace biaslens
