#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// An affine map from features to their leading principal components, whose variances add up to at most 1.
struct PrincipalAxes {
    Tensor mean;
    Tensor basis; ///< features × components

    Tensor project(const Tensor& features) const { return (features - mean).matmul(basis); }
};

/// Standardizes the columns of `features` halfway, so that nearly constant ones are not amplified, and finds at most
/// `count` components by randomized subspace iteration, the largest first.
PrincipalAxes fitPrincipalAxes(const Tensor& features, std::int64_t count, Random& random);

} // namespace biaslens
