#include "core/audit/AuditSerialization.h"

namespace biaslens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AuditRequest, type, classifier, path, preprocessing, inputSize, classes, scoreType,
                                   split, maxImageCount, editedImageCount)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScoredImages, classCount, indices, labels, clusterIds, predictions, probabilities)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Partition, names, rowGroups)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(UnmatchedRow, rowNumber, file, reason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Estimate, fraction, effectiveCount, imageCount, clusterCount)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ErrorContrast, label, group, inside, outside, pValue, isSignificant)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EditResponse, flipRate, probabilityChange, accuracy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EditEffect, edit, control, originalAccuracy, pValue, isSignificant)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShortcutAudit, id, partition, contrasts, confounderId, effect, targetEffects,
                                   editorId, isEditIndirect, isSignal)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FailingSlice, contrast, rows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Audit, request, fingerprint, split, availableImageCount, notes, unmatchedRows,
                                   images, shortcuts, probes, slices, backboneHash, featureImageSize, conceptNames)

Json serializeAudit(const Audit& audit)
{
    return audit;
}

std::optional<Audit> deserializeAudit(const Json& stored)
{
    try {
        return stored.get<Audit>();
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

} // namespace biaslens
