#pragma once

#include "core/domain/Model.h"

#include <QImage>

namespace biaslens {

inline constexpr double defaultOvershoot = 1.02;
/// Where a path that bends reaches the target's typical bias.
inline constexpr double typicalOvershoot = 2;
inline constexpr double maxOvershoot = 4;

/// One image, moved towards one class. `overshoot` is 1 at the boundary of that class.
struct ViewRequest {
    int image = 0;
    int target = 0;
    double overshoot = defaultOvershoot;

    bool operator==(const ViewRequest&) const = default;
};

/// Stored in project files by number.
enum class Picture {
    Original = 0,
    Reconstruction = 1,
    Perturbed = 2,
    Transferred = 3, ///< the change, added to the original at its full size
    Swapped = 4,     ///< DisEnt's view: the bias latent of an image that has the target's bias
    Difference = 5,  ///< between the perturbed and the plain reconstruction
    Counterpart = 6, ///< the most similar real image that has the target's bias
};

struct View {
    ViewRequest request;
    BiasPath::Outcome outcome = BiasPath::Outcome::Unreachable;
    std::map<Picture, QImage> pictures; ///< a swap or a counterpart is null if no image has the target's bias
    double aspect = 1;                  ///< width over height of the source; pictures at the working size are square
};

/// One classifier's probabilities, for the original and for the changed image.
struct PredictionChange {
    Classifier classifier = Classifier::Debiased;
    Probabilities before;
    Probabilities after;
};

inline bool isGenerated(Picture picture)
{
    return picture != Picture::Original && picture != Picture::Counterpart;
}

/// Only near the boundary is the bias neutral.
inline bool isNeutral(double overshoot)
{
    return overshoot >= 0.9 && overshoot <= 1.15;
}

QString pictureName(Picture picture, bool neutral);

/// Why a view has no such picture to show, or nothing if it has.
QString missingPictureNote(const View& view, Picture picture, const QString& targetName);

} // namespace biaslens
