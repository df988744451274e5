#include "core/workflow/ModelResponse.h"

#include "core/imageio/ImageOps.h"
#include "core/views/Change.h"
#include "core/workflow/AuditInterventions.h"

#include <opencv2/core.hpp>

namespace biaslens {

ModelResponse::ModelResponse(Study study, std::shared_ptr<const AuditPredictor> predictor)
    : m_study(std::move(study)), m_predictor(std::move(predictor))
{
}

const cv::Mat& ModelResponse::loadOriginal(int image)
{
    if (image != m_image) {
        m_original = loadAuditImages(m_study, std::array{image}, m_predictor->minImageSize).front();
        m_image = image;
        m_renderer = std::make_unique<ViewRenderer>(m_study.renderer()); // it caches every image that it has encoded
        m_probabilities.clear();
        m_occlusion.reset();
    }
    return m_original;
}

Probabilities ModelResponse::predict(const ViewRequest& request, const CancellationCheck& checkCancellation)
{
    const cv::Mat& original = loadOriginal(request.image);
    const std::pair key(request.target, request.overshoot);
    if (!m_probabilities.contains(key)) {
        const cv::Mat edited = request.overshoot == 0 ? original : renderEditedImage(*m_renderer, request, original);
        m_probabilities[key] = m_predictor->predict(std::array{edited}, checkCancellation).front();
    }
    return m_probabilities[key];
}

QList<QPointF> ModelResponse::computeCurve(ViewRequest request, const CancellationCheck& checkCancellation)
{
    constexpr int stepCount = 16;
    QList<QPointF> curve;
    for (int step = 0; step <= stepCount; ++step) {
        request.overshoot = maxOvershoot * step / stepCount;
        curve += QPointF(request.overshoot, predict(request, checkCancellation)[request.target]);
    }
    return curve;
}

ModelResponse::Occlusion ModelResponse::computeOcclusion(int image, const CancellationCheck& checkCancellation)
{
    const cv::Mat& original = loadOriginal(image);
    if (m_occlusion)
        return *m_occlusion;
    const OcclusionMap map = computeOcclusionMap(
        original, [&](std::span<const cv::Mat> images) { return m_predictor->predict(images, checkCancellation); });
    // A fall of less than 1 in log-odds is never shown at full strength.
    const cv::Mat strength = cv::max(map.drops, 0) / std::max(1.0, computeRange(map.drops).high);
    cv::Mat overlay;
    cv::addWeighted(convertChannels(convertChannels(original, 1), 3), 0.45, heatMap(strength), 0.65, 0, overlay);
    return m_occlusion.emplace(toQImage(overlay), map.predictedClass);
}

} // namespace biaslens
