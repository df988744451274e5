#pragma once

#include "core/domain/BiasGroups.h"
#include "core/domain/Concept.h"
#include "core/domain/Cue.h"
#include "core/domain/Estimate.h"
#include "core/domain/Images.h"

#include <cmath>
#include <memory>

#include <string_view>

namespace biaslens {

/// Stored in project files by number.
enum class ShortcutKind { Cue, Column, Concept };
enum class Verdict { None, Possible, Strong };

inline std::string getKey(ShortcutKind kind)
{
    return std::array{"cue", "column", "concept"}.at(static_cast<std::size_t>(kind));
}

inline std::string getKey(Verdict verdict)
{
    return std::array{"none", "possible", "strong"}.at(static_cast<std::size_t>(verdict));
}

/// The id of a column's shortcut is this prefix and the column's name.
inline constexpr std::string_view columnIdPrefix = "column:";

/// What the evaluator measured, out of fold and with the cluster as the unit.
struct ShortcutEvidence {
    Estimate accuracy; ///< with every class weighted equally; the unmarked classes count as one
    double chance = 0.5;
    /// The classes that it separates from the rest. Empty if it separates all classes from each other.
    std::vector<int> markedClasses;
    /// The images form separate clusters, as stains and scanners do and real signal seldom does.
    bool isBimodal = false;
    /// For a column: the fraction of the entropy of the label, and of the leading cue's groups, that it removes.
    double labelInformation = 0;
    double cueInformation = 0;
    Verdict verdict = Verdict::None;

    /// From 0 at chance to 1.
    double normalize(double fraction) const { return std::max(0.0, (fraction - chance) / (1 - chance)); }
    double getNormalizedAccuracy() const { return normalize(accuracy.fraction); }
};

/// Something that may predict the label without being the disease. Per-image values cover the images of its task.
struct Shortcut {
    std::string id; ///< stable across runs and imports
    ShortcutKind kind = ShortcutKind::Cue;
    std::optional<Cue> cue;
    std::optional<ProbeType> probeType; ///< the probe that can recognise its groups in a new image, if known
    std::vector<float> scores;          ///< higher where the image has more of it; NaN outside a sample
    std::vector<float> labelSupport;    ///< the probability that it gives to the image's label
    BiasGroups groups;
    Pixels mask; ///< for a cue at a fixed position: 255 there, else 0
    ShortcutEvidence evidence;
    std::shared_ptr<const Concept> detector; ///< only for a concept

    /// An image outside the sample that concepts are measured on counts as aligned with its label.
    bool isMeasured(int image) const { return scores.empty() || !std::isnan(scores[image]); }
    /// Whether it is a concept that can be outlined in an image.
    bool hasRegion() const { return detector && detector->hasRegion(); }

    /// Whether a fixed edit can remove it from an image.
    bool isRemovable() const { return cue && findProbeType(*cue); }
    bool isDrawable() const { return !cue || !isFileFact(*cue); }
};

} // namespace biaslens
