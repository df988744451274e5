#pragma once

#include "core/dataset/Table.h"
#include "core/findings/Findings.h"

namespace biaslens {

/// For each class, the fraction of its measured images that have the concept. NaN for a class without any.
std::vector<double> computePrevalences(const Dataset& dataset, const Shortcut& shortcut);

/// Such as "It is in 95% of “benign” images and 5% of “melanoma” images." It names at most three classes.
QString describePrevalence(const Dataset& dataset, const Shortcut& shortcut);

/// Such as "strong shortcut" or "may be a true sign".
QString getConceptStatus(const RankedShortcut& entry);

/// What to check about a concept of this type.
QString getConceptAdvice(ConceptType type);

/// Why concepts were not looked for, or that they were on a sample only. Empty otherwise.
QString describeConceptSearch(const Assessment& assessment);

Table createConceptTable(const Findings& findings);

} // namespace biaslens
