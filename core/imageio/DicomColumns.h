#pragma once

#include "core/imageio/ImageStack.h"

namespace biaslens {

class DicomItem;

/// Adds the attributes that become columns, and pseudonyms of the patient and the study. Nothing else is ever read.
void describeDicom(const DicomItem& file, Contents& contents);

/// By Burned In Annotation, or by being a screen capture, a scanned document or a photo of a slide's label.
bool declaresBurnedInText(const DicomItem& file);

} // namespace biaslens
