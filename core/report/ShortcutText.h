#pragma once

#include "core/findings/Findings.h"
#include "core/findings/Run.h"

namespace biaslens {

/// Capitalised, for a table or the start of a sentence.
QString getShortcutName(const std::string& id, const ConceptNames& names);
/// For use within a sentence.
QString getShortcutPhrase(const std::string& id, const ConceptNames& names);
/// Such as "colour and the border". An empty list denotes the shortcut classifier of an older run.
QString listShortcutPhrases(const std::vector<std::string>& ids, const ConceptNames& names);
QString listTargetPhrases(const Assessment& assessment);
QString listTargetPhrases(const RunSummary& run);

/// Such as "Colour alone predicts 98% of the labels (97 to 99; chance is 50%)."
QString describeAccuracy(const Findings& findings, const Shortcut& shortcut);
/// Such as "“tumour” images are more purple than the others." May be empty.
QString describeDirection(const Findings& findings, const Shortcut& shortcut);
/// The usual causes of such a difference.
QString getCueAdvice(Cue cue);

/// "66 to 81", or "too few for an interval".
QString formatInterval(const Estimate& estimate);
/// "74% (66 to 81)".
QString formatEstimate(const Estimate& estimate);

} // namespace biaslens
