#include "core/training/Methods.h"

#include "core/compact/CompactMethod.h"
#include "core/compact/CompactModel.h"
#include "core/domain/Message.h"
#include "core/thesis/Baselines.h"
#include "core/thesis/ThesisMethod.h"
#include "core/thesis/ThesisSetUp.h"

namespace biaslens {
namespace {

auto withoutStore(std::shared_ptr<const Model> (*open)(const ModelSpec&, Weights))
{
    return [open](const ModelSpec& spec, Weights weights, const std::shared_ptr<FeatureStore>&) {
        return open(spec, std::move(weights));
    };
}

const std::vector<MethodEntry>& methodEntries()
{
    static const std::vector<MethodEntry> entries{
        {"compact", createCompactMethod, openCompactModel, estimateCompactMemory},
        {"thesis", createThesisMethod, withoutStore(openThesisModel), estimateThesisMemory},
        {"vanilla", createBaseline, withoutStore(openBaseline), estimateThesisMemory},
        {"lff", createBaseline, withoutStore(openBaseline), estimateThesisMemory},
        {"disent", createBaseline, withoutStore(openBaseline), estimateThesisMemory}};
    return entries;
}

} // namespace

std::vector<std::string> methodNames()
{
    std::vector<std::string> names;
    std::ranges::transform(methodEntries(), std::back_inserter(names), &MethodEntry::name);
    return names;
}

const MethodEntry& findMethod(const std::string& name)
{
    const auto entry = std::ranges::find(methodEntries(), name, &MethodEntry::name);
    if (entry == methodEntries().end())
        throw std::invalid_argument(Message::tr("This version of BiasLens does not have this method:") + ('\n' + name));
    return *entry;
}

std::shared_ptr<const Model> loadModel(const ModelSpec& spec, const WeightArrays& weights, const std::string& device,
                                       const std::shared_ptr<FeatureStore>& store)
{
    return findMethod(spec.method).open(spec, fromArrays(weights, chooseDevice(device)), store);
}

} // namespace biaslens
