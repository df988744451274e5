#pragma once

#include "core/domain/Shortcut.h"
#include "core/figure/Figure.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// The editor of a concept with a region, at the size of the study's model. It returns at once.
std::shared_ptr<const CounterfactualEditor> getObjectEditor(const Study& study, const std::string& conceptId);

/// The training image with the drawn shortcut of `target` whose subject is most like that of `image`. Empty without
/// the backbone's features.
std::optional<int> findCounterpart(const Study& study, int image, int target);

/// Typical images with or without a concept, from all classes in turn. Those that declare burnt-in text are left out.
std::vector<int> selectConceptExamples(const Dataset& dataset, const Shortcut& shortcut, bool hasConcept, int count);

/// The project's copy of the image, with the region of the concept outlined. `settings` are resolved.
QImage drawConceptExample(const Study& study, const RunSettings& settings, const Concept& detector, int image);

/// A row of examples for each of the leading concepts, and a caption. Throws UserError if there is no concept.
std::pair<Panel, QString> createConceptPanel(const Study& study, const Progress& progress);

} // namespace biaslens
