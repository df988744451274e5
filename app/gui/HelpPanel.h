#pragma once

#include <QDockWidget>

class QComboBox;

namespace biaslens {

/// A short guide beside the steps.
class HelpPanel : public QDockWidget {
    Q_OBJECT
public:
    enum Topic { Shortcuts, YourData, Training, Pictures, Verdict, Figures, Auditing, Trust, Keys };

    explicit HelpPanel(QWidget* parent);

    void showTopic(Topic topic);

private:
    QComboBox* m_topics;
};

} // namespace biaslens
