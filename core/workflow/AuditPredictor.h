#pragma once

#include "core/audit/Audit.h"
#include "core/onnx/OnnxSession.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// One of the run's classifiers or an imported model, ready for 8-bit images of any size. Any thread may use it.
struct AuditPredictor {
    std::function<std::vector<Probabilities>(std::span<const cv::Mat>, const CancellationCheck&)> predict;
    int minImageSize = 0; ///< see `loadAuditImages`
    QString fingerprint;  ///< the SHA-256 of a model's file, or `getWeightsFingerprint`
    QStringList notes;
};

/// Loads and runs an imported model. Throws UserError, or ModelSettingsError if `request` lacks a setting. A model
/// whose file differs from a non-empty `expectedFingerprint` is refused before it is loaded.
AuditPredictor loadAuditPredictor(const Study& study, const AuditRequest& request, const Progress& progress,
                                  const QString& expectedFingerprint = {});

/// Changes when a stopped run is resumed. Empty unless the run has ended.
QString getWeightsFingerprint(const Study& study);

/// The project's cached images. Where one's shorter side is under `minImageSize`, the source file is read instead, and
/// downsampled to that length.
std::vector<cv::Mat> loadAuditImages(const Study& study, std::span<const int> indices, int minImageSize);

} // namespace biaslens
