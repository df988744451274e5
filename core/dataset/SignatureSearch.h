#pragma once

#include "core/dataset/ImageSignature.h"

#include <functional>
#include <span>

namespace biaslens {

struct SignaturePair {
    int first = 0; ///< an index below `second`
    int second = 0;
    float distance = 0; ///< root mean square difference, in levels of 255

    auto operator<=>(const SignaturePair&) const = default;
};

/// Finds, for each signature, its few nearest neighbours within `maxDistance` that pass `isEligible`. The search is
/// approximate and deterministic, and takes O(n log n) time however many signatures are alike. The result is sorted.
std::vector<SignaturePair> findNearestPairs(std::span<const ImageSignature> signatures, float maxDistance,
                                            const std::function<bool(const SignaturePair&)>& isEligible,
                                            const std::function<void()>& checkCancelled);

} // namespace biaslens
