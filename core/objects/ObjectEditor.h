#pragma once

#include "core/domain/FeatureStore.h"
#include "core/domain/ModelSpec.h"
#include "core/domain/Shortcut.h"
#include "core/domain/Task.h"
#include "core/views/FullSizeEditor.h"

namespace biaslens {

/// What an object editor draws from.
struct ObjectSupply {
    std::shared_ptr<const Task> task;
    std::shared_ptr<const Shortcut> shortcut; ///< a concept with a region
    std::shared_ptr<FeatureStore> featureStore;
    std::function<cv::Mat(int image)> loadFullImage;
    std::function<bool(int image)> mayCopyFrom;
};

/// Removes a concept from an image that has it, and transplants a real one into an image that has not. The rest of the
/// image stays as it is. Removal is complete at an overshoot of 100%, and addition at 200%.
///
/// `loadSupply` is called on first use, so creating the editor is quick.
std::shared_ptr<const FullSizeEditor> createObjectEditor(InputShape inputShape,
                                                         std::function<ObjectSupply()> loadSupply);

} // namespace biaslens
