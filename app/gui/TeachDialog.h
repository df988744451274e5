#pragma once

#include "app/session/Worker.h"
#include "core/workflow/ConceptEditing.h"

#include <QDialog>

class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace biaslens {

class BoxCanvas;
class Session;
class ThumbnailBrowser;

/// The user boxes an object in a few images, and accepts or rejects what else matches. Each change is a new round.
class TeachDialog : public QDialog {
    Q_OBJECT

public:
    TeachDialog(Session& session, std::shared_ptr<const ConceptLesson> lesson, QWidget* parent);
    ~TeachDialog() override;

signals:
    /// The matches of a round are on screen.
    void roundFinished();

private:
    struct Match {
        int image = 0;
        QImage outlined;
    };

    void arrange();
    void showImage(int image);
    void startRound();
    void showMatches(const std::vector<Match>& matches);
    void saveConcept();

    Study m_study;
    std::shared_ptr<const ConceptLesson> m_lesson;
    ThumbnailBrowser* m_browser;
    BoxCanvas* m_canvas;
    QGridLayout* m_matches;
    QLabel* m_status;
    QLineEdit* m_name;
    QPushButton* m_save;
    int m_currentImage = 0;
    int m_round = 0;
    ConceptFeedback m_feedback;
    std::shared_ptr<const Shortcut> m_learned; ///< null while a round is under way
    Worker m_worker;
};

} // namespace biaslens
