#pragma once

#include "core/audit/Occlusion.h"
#include "core/workflow/AuditPredictor.h"

#include <QPointF>

namespace biaslens {

/// How one predictor responds to one image as its shortcut is edited. It remembers the last image and every overshoot
/// that it has scored for it. For one thread at a time.
class ModelResponse {
public:
    /// `study` must be able to draw.
    ModelResponse(Study study, std::shared_ptr<const AuditPredictor> predictor);

    Probabilities predict(const ViewRequest& request, const CancellationCheck& checkCancellation);
    /// The probability of the target against the overshoot, from 0 to `maxOvershoot`.
    QList<QPointF> computeCurve(ViewRequest request, const CancellationCheck& checkCancellation);

    struct Occlusion {
        QImage overlay; ///< the image, tinted where hiding it weakens the prediction
        int predictedClass = 0;
    };
    /// Of the unedited image.
    Occlusion computeOcclusion(int image, const CancellationCheck& checkCancellation);

private:
    const cv::Mat& loadOriginal(int image);

    Study m_study;
    std::shared_ptr<const AuditPredictor> m_predictor;
    std::unique_ptr<ViewRenderer> m_renderer;
    int m_image = -1;
    cv::Mat m_original;
    std::map<std::pair<int, double>, Probabilities> m_probabilities; ///< by target and overshoot
    std::optional<Occlusion> m_occlusion;
};

} // namespace biaslens
