#include "core/compact/ResidualEnsemble.h"

namespace biaslens {

bool needsResidualEnsemble(double validationAccuracy, std::int64_t imageCount)
{
    return imageCount >= 20'000 && validationAccuracy <= 0.8;
}

void trainResidualEnsemble(const MethodContext& context, ClassifierPlan basePlan, int steps,
                           const GroupedSamples& train, const GroupedSamples& validation, ClassifierSpec& spec,
                           Weights& weights)
{
    ClassifierPlan plan = std::move(basePlan);
    plan.stage = "larger";
    plan.fraction = 1;
    plan.steps = steps;
    plan.shape.isLarge = true;
    plan.shape.width = 64;
    ClassifierPlan twin = plan;
    twin.isTwin = true;

    std::array<Weights, 2> members;
    trainConcurrently(context, {plan, twin}, train, validation, members[0], members[1]);
    for (std::size_t i = 0; i < members.size(); ++i) {
        insertWithPrefix(weights, getEnsembleMemberName(i), cloneDetached(members.at(i)));
        spec.networks.push_back(plan.shape);
    }
}

} // namespace biaslens
