#include "core/nn/PrincipalAxes.h"

namespace biaslens {

PrincipalAxes fitPrincipalAxes(const Tensor& features, std::int64_t count, Random& random)
{
    const Tensor mean = features.mean(0);
    Tensor centred = features - mean;
    const Tensor deviations = centred.square().mean(0).sqrt();
    Tensor scales = (deviations + deviations.mean() + 1e-9).reciprocal();
    scales /= (deviations * scales).norm() + 1e-9;
    centred.mul_(scales);

    const std::int64_t featureCount = features.size(1);
    Tensor subspace = at::eye(std::min(count, featureCount), features.options());
    if (count < featureCount) {
        subspace = centred.t().matmul(random.normal({features.size(0), std::min(count, features.size(0))}));
        subspace = centred.t().matmul(std::get<0>(at::linalg_qr(centred.matmul(subspace))));
        subspace = std::get<0>(at::linalg_qr(subspace));
    }
    const Tensor projected = centred.matmul(subspace);
    const Tensor rotation = std::get<1>(at::linalg_eigh(projected.t().matmul(projected))).flip(1);
    return {mean, scales.unsqueeze(1) * subspace.matmul(rotation)};
}

} // namespace biaslens
