#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace biaslens {

/// Stored in project files by number.
enum class ConceptType {
    Object = 0,     ///< a small region of an image: a ruler, text, a marker
    Background = 1, ///< a large region around the subject
    Source = 2,     ///< a cluster of whole images: a scanner, a hospital
};

/// The prefix of its id, and its name in JSON.
inline std::string getKey(ConceptType type)
{
    return std::array{"object", "background", "source"}.at(static_cast<std::size_t>(type));
}

/// The type of the concept with an id such as "object:1". Empty for the id of any other shortcut.
inline std::optional<ConceptType> parseConceptId(const std::string& id)
{
    for (const ConceptType type : {ConceptType::Object, ConceptType::Background, ConceptType::Source})
        if (id.starts_with(getKey(type) + ':'))
            return type;
    return std::nullopt;
}

/// The user's names for concepts, by id.
using ConceptNames = std::map<std::string, std::string>;

/// From this separation on, a concept is either present or absent. Most real signal is a continuum, below it.
inline constexpr double minDiscreteSeparation = 4.5;

/// A linear detector on a backbone's features. A source's reads the pooled features. The others read each patch, and
/// give about 1 for a typical patch of the concept and 0 for an average patch.
struct Concept {
    ConceptType type = ConceptType::Object;
    std::vector<float> weights;
    float offset = 0;
    float threshold = 0;              ///< is subtracted from an image's score, which is then positive if it is present
    std::vector<float> positionMeans; ///< the mean token of each patch position

    double separation = 0;     ///< between the scores of images with and without it, in pooled standard deviations
    double areaFraction = 0;   ///< of an image that has it
    double centreFraction = 0; ///< of its patches that lie in the central quarter of the area
    bool isLikelySign = false; ///< it resembles a true sign of the label more than an artefact
    bool isTaught = false;     ///< by the user

    bool hasRegion() const { return type != ConceptType::Source; }
    bool isDiscrete() const { return isTaught || separation >= minDiscreteSeparation; }
};

} // namespace biaslens
