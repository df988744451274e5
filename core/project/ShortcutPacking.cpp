#include "core/project/ShortcutPacking.h"

namespace biaslens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Estimate, fraction, effectiveCount, imageCount, clusterCount)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShortcutEvidence, accuracy, chance, markedClasses, isBimodal, labelInformation,
                                   cueInformation, verdict)

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Concept, type, weights, offset, threshold, separation, areaFraction, centreFraction,
                                   isLikelySign, isTaught)

namespace {

Json packConcept(const Concept& detector)
{
    Json packed = detector;
    packed["positionMeans"] = packArray(detector.positionMeans);
    return packed;
}

std::shared_ptr<const Concept> unpackConcept(const Json& packed)
{
    if (packed.is_null())
        return nullptr;
    const auto detector = std::make_shared<Concept>(packed.get<Concept>());
    detector->positionMeans = unpackArray<float>(packed.at("positionMeans"));
    return detector;
}

} // namespace

Json packShortcut(const Shortcut& shortcut)
{
    return {{"id", shortcut.id},
            {"kind", shortcut.kind},
            {"probeType", shortcut.probeType ? Json(*shortcut.probeType) : Json()},
            {"scores", packArray(shortcut.scores)},
            {"labelSupport", packArray(shortcut.labelSupport)},
            {"classCount", shortcut.groups.classCount},
            {"groups", packArray(shortcut.groups.imageGroups)},
            {"alignment", packArray(shortcut.groups.alignment)},
            {"maskSize", shortcut.mask.imageSize},
            {"mask", packArray(shortcut.mask.values)},
            {"evidence", shortcut.evidence},
            {"concept", shortcut.detector ? packConcept(*shortcut.detector) : Json()}};
}

Shortcut unpackShortcut(const Json& packed)
{
    const Json& probeType = packed.at("probeType");
    return {.id = packed.at("id"),
            .kind = packed.at("kind"),
            .cue = parseCue(packed.at("id")),
            .probeType = probeType.is_null() ? std::nullopt : std::optional(probeType.get<ProbeType>()),
            .scores = unpackArray<float>(packed.at("scores")),
            .labelSupport = unpackArray<float>(packed.at("labelSupport")),
            .groups = {packed.at("classCount"), unpackArray<int>(packed.at("groups")),
                       unpackArray<std::uint8_t>(packed.at("alignment"))},
            .mask = {packed.at("maskSize"), 1, unpackArray<std::uint8_t>(packed.at("mask"))},
            .evidence = packed.at("evidence"),
            .detector = unpackConcept(packed.value("concept", Json()))};
}

} // namespace biaslens
