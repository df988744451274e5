#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace biaslens {

/// The values that become black and white in the images of one `SourceFacts::bitDepth`.
struct DepthRange {
    int bitDepth = 0;
    double low = 0;
    double high = 0;
};

/// The values that become black and white. The members after `high` are set only in a dataset's range, which
/// IntensityScale.h learns and applies.
struct IntensityRange {
    double low = 0; ///< in a dataset: for its most frequent bit depth other than 8
    double high = 0;
    std::vector<DepthRange> depthRanges; ///< one per bit depth outside the test set; empty up to version 0.4
    double lowFraction = 0;              ///< of full scale, for other bit depths; equal to `highFraction` if unknown
    double highFraction = 0;
    bool isWindow = false; ///< chosen by the user, so `low` and `high` hold for every bit depth other than 8
};

/// What shrinking would hide, in the image's own values.
struct Detail {
    float sharpness = 0;
    float noise = 0;
    float coarseNoise = 0; ///< as it would show at half the resolution, if it were white
    float colourNoise = 0; ///< in red minus green
    bool deep = false;     ///< so not in levels of 255
};

/// What the source file knew and the project's copy does not show.
struct SourceFacts {
    qint64 part = 0; ///< which of the file's frames, slices or tiles
    QString format;
    double pixelMm = 0;           ///< a pixel's width; 0 if unknown
    std::optional<Detail> detail; ///< only where the copy is smaller
    bool hasBurnedInText = false; ///< the file declares text in its pixels
    int bitDepth = 0; ///< significant bits per decoded sample; 0 for calibrated values, such as Hounsfield units
};

} // namespace biaslens
