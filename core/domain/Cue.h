#pragma once

#include <array>
#include <optional>
#include <string>

namespace biaslens {

/// A measurable image property. The order is from the simplest explanation on: where two cues predict about equally
/// well, the earlier is the likelier cause. A frame also changes every region at the edge, but a marker does not change
/// the border. `Mixture` is what a learned probe finds and no single cue accounts for.
enum class Cue { Brightness, Colour, Size, Format, Contrast, Sharpness, Noise, Border, Region, Mixture };

inline constexpr std::array measuredCues{Cue::Brightness, Cue::Colour, Cue::Size,   Cue::Format, Cue::Contrast,
                                         Cue::Sharpness,  Cue::Noise,  Cue::Border, Cue::Region};

/// The id of the cue's shortcut.
inline std::string getKey(Cue cue)
{
    return std::array{"brightness", "colour", "size",   "format", "contrast",
                      "sharpness",  "noise",  "border", "region", "mixture"}
        .at(static_cast<std::size_t>(cue));
}

inline std::optional<Cue> parseCue(const std::string& key)
{
    for (const Cue cue : measuredCues)
        if (getKey(cue) == key)
            return cue;
    return key == getKey(Cue::Mixture) ? std::optional(Cue::Mixture) : std::nullopt;
}

/// A property of the source file, which the pixels of a picture cannot show.
inline bool isFileFact(Cue cue)
{
    return cue == Cue::Size || cue == Cue::Format;
}

/// The input of a probe: a small network that cannot see shapes. Stored in project files by number.
enum class ProbeType {
    Colour = 0,
    Texture = 1,
    Region = 2,
    Patches = 3, ///< colour, texture, and learned patches of 6 × 6 pixels
};

/// The name in curves and in JSON.
inline std::string getKey(ProbeType type)
{
    return std::array{"colour", "texture", "place", "patches"}.at(static_cast<std::size_t>(type));
}

/// The probe whose input includes the cue.
inline std::optional<ProbeType> findProbeType(Cue cue)
{
    switch (cue) {
    case Cue::Brightness:
    case Cue::Colour:
        return ProbeType::Colour;
    case Cue::Contrast:
    case Cue::Sharpness:
    case Cue::Noise:
        return ProbeType::Texture;
    case Cue::Border:
    case Cue::Region:
        return ProbeType::Region;
    default:
        return std::nullopt;
    }
}

} // namespace biaslens
