#pragma once

#include "core/workflow/Study.h"

namespace biaslens {

struct SavedView {
    BiasPath::Outcome outcome = BiasPath::Outcome::Unreachable;
    std::vector<PredictionChange> predictionChanges;
    std::map<QString, QString> files; ///< by kind, such as "perturbed"
};

/// Writes STEM.original.png, .reconstruction.png, .perturbed.png and .transferred.png, where STEM is `file`'s own, or
/// that with a number if it is taken.
SavedView savePictures(ViewRenderer& renderer, const ViewRequest& request, const QString& file,
                       const QString& directory);

/// Draws image files that need not be in the project, by their position in `files`. Throws UserError for a bad file.
ViewRenderer rendererForFiles(const Study& study, const QStringList& files);

} // namespace biaslens
