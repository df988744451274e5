#pragma once

#include "core/dataset/Dataset.h"

namespace biaslens {

/// Makes the site that the source names the test set. Throws UserError.
void holdOutSite(Dataset& dataset);

/// Holds out a tenth of each class's training images, in whole clusters (see Clusters.h). A class keeps at least one
/// cluster for training. The data's own validation images serve instead, except those whose cluster is in training.
void assignValidationSplit(Dataset& dataset);

/// Throws UserError, naming the cause and the mend, unless a model can be trained and fairly tested on this set.
void checkTrainable(const Dataset& dataset);

} // namespace biaslens
