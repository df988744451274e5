#pragma once

#include "core/imageio/ImageStack.h"

#include <span>

namespace biaslens {

class DicomItem;

/// From a frame's stored values to what is shown, by PS3.3 C.11: palette or modality transform, the file's window if
/// asked for and present, and polarity. `model` is the photometric interpretation that the values are in.
/// Sets `pixels` and `bitDepth`.
Decoded transformStoredValues(const DicomItem& file, qint64 frame, const cv::Mat& stored, const QString& model,
                              const ReadOptions& options);

/// PS3.3 C.7.9.2. Throws UserError.
std::vector<float> expandSegments(std::span<const std::uint16_t> words);

} // namespace biaslens
