#pragma once

#include "core/common/Json.h"
#include "core/findings/Run.h"

namespace biaslens {

NLOHMANN_JSON_SERIALIZE_ENUM(RunOutcome, {{RunOutcome::Unfinished, "unfinished"},
                                          {RunOutcome::Finished, "finished"},
                                          {RunOutcome::Stopped, "stopped"},
                                          {RunOutcome::Failed, "failed"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RunSettings, method, network, size, epochs, learningRate, seed, device,
                                                threads, backbone, backboneHash, bias, signal)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunSummary, settings, outcome, failure, seconds, imagesPerSecond, targetIds, drawnId)

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Symmetry, mirror, turn)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SignalShape, imageSize, width, standardises, symmetry, isLarge)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CueRemoval, grey, lighting, blur, mask)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ClassifierSpec, networks, removal, hasHead, removesRegions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProbeSpec, type, patchImageSize)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EditorSpec, probe, classGroups, transforms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelSpec, method, network, imageSize, channels, classCount, editor, classifiers)

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClassifierChoice, classifier, reason, separation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TrainingSummary, choice, usedCuda, bestEpoch, classifierSteps,
                                                residualSteps, headImageCount, residualBias)

} // namespace biaslens
