#pragma once

#include "app/session/Worker.h"
#include "core/workflow/ModelResponse.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace biaslens {

class ChartPlot;
class ProbabilityBars;
class Session;

/// In Explore: one model's probabilities at the slider, its curve against the overshoot, and its occlusion map. No
/// model runs until the user chooses one here or audits one.
class ModelResponsePanel : public QWidget {
    Q_OBJECT
public:
    explicit ModelResponsePanel(Session& session);
    ~ModelResponsePanel() override;

    /// The study that draws the chosen shortcut.
    void setStudy(const Study& study);
    /// The framed view, if there is one.
    void setRequest(std::optional<ViewRequest> request);

private:
    struct Choice {
        AuditRequest request;
        QString fingerprint; ///< of the audited model's file
        QString name;
        QColor colour;
    };

    void listChoices();
    void select(const AuditRequest& request);
    /// Null while the panel is off.
    const Choice* findChoice() const;
    void resetResponses();
    void loadPredictor(const Choice& choice);
    void refresh();
    void computeCurveAndOcclusion(const ViewRequest& request, const Choice& choice);

    Session& m_session;
    QComboBox* m_chooser;
    QWidget* m_body;
    ProbabilityBars* m_probabilities;
    ChartPlot* m_curve;
    QLabel* m_occlusion;
    QLabel* m_occlusionCaption;
    std::vector<Choice> m_choices; ///< the chooser's items after the first
    Study m_study;
    std::optional<ViewRequest> m_request;
    std::optional<std::pair<int, int>> m_curveKey; ///< the image and the target of the curve that was last requested
    bool m_isLoading = false;
    std::shared_ptr<const AuditPredictor> m_predictor;
    // Each is used on one worker alone, so that the slider never waits for a curve.
    std::shared_ptr<ModelResponse> m_sliderResponse;
    std::shared_ptr<ModelResponse> m_curveResponse;
    Worker m_sliderWorker;
    Worker m_curveWorker;
};

} // namespace biaslens
