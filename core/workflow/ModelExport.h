#pragma once

#include "core/workflow/Study.h"

namespace biaslens {

/// Writes the classifier as ONNX, with its resizing and class names. Throws UserError.
void exportModel(const Study& study, Classifier classifier, const QString& path);

} // namespace biaslens
