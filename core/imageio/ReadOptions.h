#pragma once

#include <QStringList>

namespace biaslens {

inline constexpr double minMagnification = 0.5;
inline constexpr double maxMagnification = 100;
inline constexpr int minTileSize = 28;
inline constexpr int maxTileSize = 1024;
inline constexpr int maxSelectedChannels = 3;
inline constexpr int maxTilesPerSlide = 1'000'000;

/// How files become images. A project keeps these, so that new images are read as its own were.
struct ReadOptions {
    bool ownWindow = false; ///< each DICOM file's window or volume's range, instead of one range for the whole set
    double magnification = 10;
    int tileSize = 96;
    int tilesPerSlide = 2000; ///< at most
    bool annotations = true;  ///< a slide's tiles take their labels from a GeoJSON file beside it
    int labelIndex = -1;      ///< which of an .npz file's labels, where each image has several
    double windowLevel = 0;
    double windowWidth = 0; ///< above 0, these two are the set's range
    QStringList channels;   ///< up to `maxSelectedChannels` names or 1-based numbers; empty selects the first ones
    /// Decode as versions up to 0.4 did, so that their projects still match their source files. Derived, not stored.
    bool isLegacy = false;

    bool operator==(const ReadOptions&) const = default;
};

} // namespace biaslens
