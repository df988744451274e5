#pragma once

#include "core/findings/Assessment.h"
#include "core/workflow/AuditPredictor.h"

namespace biaslens {

/// Edits a sample of the audited images with the shortcuts' editors and with the standard probes, and fills in the
/// effects. `audit` must have its images and contrasts.
void measureInterventions(Audit& audit, const Study& study, const Assessment& assessment,
                          const AuditPredictor& predictor, const Progress& progress);

/// The 8-bit `image`, of any size, with the change that `renderer` draws for `request`.
cv::Mat renderEditedImage(ViewRenderer& renderer, const ViewRequest& request, const cv::Mat& image);

} // namespace biaslens
