#pragma once

#include "app/session/Worker.h"
#include "core/workflow/Study.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace biaslens {

/// Chooses the shortcut that the pictures change, and says what they show. Editors are fitted in the background.
class ShortcutChooser : public QWidget {
    Q_OBJECT
public:
    explicit ShortcutChooser(QWidget* parent = nullptr);
    ~ShortcutChooser() override;

    /// An empty `shortcutId` selects the run's own shortcut.
    void setStudy(const Study& study, const QString& shortcutId);

signals:
    /// By the user.
    void chosen(const QString& shortcutId);
    /// The study, drawing the selected shortcut.
    void studyReady(const Study& study);
    void failed(const std::exception_ptr& error);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void setChoices(const QStringList& ids, const ConceptNames& names);

    QComboBox* m_choices;
    QLabel* m_caption;
    Study m_study;
    QString m_shortcutId;
    Worker m_worker;
};

} // namespace biaslens
