#pragma once

#include "core/domain/Cue.h"

#include <algorithm>
#include <map>
#include <vector>

namespace biaslens {

struct InputShape {
    int imageSize = 0;
    int channels = 0;
};

/// The transformations under which the images and their labels are invariant.
struct Symmetry {
    bool mirror = false;
    bool turn = false; ///< by multiples of 90°
};

/// The architecture of one convolutional classifier.
struct SignalShape {
    int imageSize = 32;
    int width = 16;
    bool standardises = false; ///< normalizes each image's mean colour and contrast first
    Symmetry symmetry;
    bool isLarge = false; ///< deeper, and residual
};

/// The edits that remove named cues from every image that a classifier sees.
struct CueRemoval {
    bool grey = false;
    bool lighting = false;
    bool blur = false;
    bool mask = false;

    bool isActive() const { return grey || lighting || blur || mask; }
};

struct ClassifierSpec {
    std::vector<SignalShape> networks; ///< the small network, then any residual ones
    CueRemoval removal;
    bool hasHead = false;        ///< a linear layer on the backbone's features, beside the networks or without any
    bool removesRegions = false; ///< the head subtracts what the regions of named concepts explain
};

struct ProbeSpec {
    ProbeType type = ProbeType::Colour;
    int patchImageSize = 0; ///< the input size of `ProbeType::Patches`
};

/// Stored in project files by number.
enum class TransformType { Colour = 0, Texture = 1, Region = 2 };

/// The prefix of its weights, and its name in JSON.
inline std::string getKey(TransformType type)
{
    return std::array{"colour", "texture", "place"}.at(static_cast<std::size_t>(type));
}

struct EditorSpec {
    ProbeSpec probe;
    std::vector<int> classGroups; ///< for each class, the group whose appearance is typical of it
    std::vector<TransformType> transforms;
};

/// Everything but the weights that is needed to rebuild a model.
struct ModelSpec {
    std::string method;
    std::string network;
    int imageSize = 0;
    int channels = 0;
    int classCount = 0;

    // Only for the method compact:
    EditorSpec editor;
    std::map<std::string, ClassifierSpec> classifiers; ///< by the classifier's key

    bool hasHeads() const
    {
        return std::ranges::any_of(classifiers, [](const auto& entry) { return entry.second.hasHead; });
    }
    InputShape getInputShape() const { return {imageSize, channels}; }
};

} // namespace biaslens
