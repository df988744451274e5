#include "core/compact/CompactModel.h"

#include "core/compact/Head.h"
#include "core/compact/SignalNetwork.h"
#include "core/counterfactual/AttributeEditor.h"
#include "core/discovery/ProbeNetwork.h"

namespace biaslens {
namespace {

NetworkFunction createNetworkFunction(const ModelSpec& spec, const std::string& key)
{
    if (spec.classifiers.at(key).networks.empty())
        return {};
    return [spec, key](const Layers& layers, const Tensor& images) {
        const Layers own = layers[key];
        const Tensor logits = classifyBySignal(own, spec.classifiers.at(key), images, spec.classCount);
        return own["leftover"].isEmpty()
                   ? logits
                   : logits - computeBiasLatents(layers, spec.editor, images).matmul(own.stored("leftover.logits"));
    };
}

} // namespace

std::shared_ptr<const Model> openCompactModel(const ModelSpec& spec, Weights weights,
                                              const std::shared_ptr<FeatureStore>& store)
{
    ModelBuilder builder(spec, std::move(weights));
    // A concept with a region is drawn from the data set's images, so its editor is no part of the model.
    const bool hasEditor = !spec.editor.classGroups.empty();
    if (hasEditor) {
        builder.addPredictor(Classifier::Shortcut, [spec](const Layers& layers, const Tensor& images) {
            return layers["bias"].linear(computeBiasLatents(layers, spec.editor, images), spec.classCount);
        });
        builder.addEmbedder(Branch::Bias, [spec](const Layers& layers, const Tensor& images) {
            return computeProbeEmbedding(layers["shortcut"], spec.editor.probe, images, spec.classCount);
        });
    } else {
        builder.addEmbedder(Branch::Bias, createFeatureEmbedder(store, selectShallowFeatures));
    }
    for (const Classifier classifier : allClassifiers) {
        const std::string key = getKey(classifier);
        if (!spec.classifiers.contains(key))
            continue;
        const NetworkFunction network = createNetworkFunction(spec, key);
        if (spec.classifiers.at(key).hasHead)
            builder.addPredictor(classifier, createHeadPredictor(store, builder.getWeights(), key + ".pretrained",
                                                                 spec.getInputShape(), network));
        else
            builder.addPredictor(classifier, network);
        if (classifier == Classifier::Debiased && network)
            builder.addEmbedder(Branch::Signal, [spec, key](const Layers& layers, const Tensor& images) {
                return signalEmbedding(layers[key], spec.classifiers.at(key), images, spec.classCount);
            });
        else if (classifier == Classifier::Debiased)
            builder.addEmbedder(Branch::Signal, createFeatureEmbedder(store, selectSemanticFeatures));
    }
    return builder.build(hasEditor ? createAttributeEditor(spec.editor, spec.getInputShape(), builder.getWeights())
                                   : nullptr);
}

} // namespace biaslens
