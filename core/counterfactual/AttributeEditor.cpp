#include "core/counterfactual/AttributeEditor.h"

#include "core/counterfactual/AttributeTransforms.h"
#include "core/discovery/ProbeNetwork.h"

namespace biaslens {
namespace {

/// A class's typical bias latent is a unit vector. The signal latent is the image itself, followed by its original
/// bias latent. Decoding edits the image by the difference between the two bias latents, so no detail is lost.
class AttributeEditor final : public TensorEditor {
public:
    AttributeEditor(EditorSpec spec, InputShape inputShape, SharedWeights weights)
        : TensorEditor(inputShape, std::move(weights), "bias", false), m_spec(std::move(spec))
    {
    }

    bool reachesTypicalBias() const override { return true; }
    std::vector<TransformType> listTransforms() const override { return m_spec.transforms; }
    BiasPath findPath(const Latent& bias, int target) const override
    {
        const int source = findMostLikelyClass(bias);
        // Classes that share a group have the same bias.
        const bool isSameGroup = m_spec.classGroups[source] == m_spec.classGroups[target];
        BiasPath path = deepFool(getBiasClassifier(), bias, isSameGroup ? source : target);
        if (path.outcome == BiasPath::Outcome::Reached)
            for (int label = 0; label < std::ssize(bias); ++label)
                path.onward[label] = (label == target ? 1.F : 0.F) - bias[label] - path.step[label];
        return path;
    }

protected:
    std::pair<Tensor, Tensor> encodeTensor(const Tensor& images) const override
    {
        const Tensor bias = computeBiasLatents(getLayers(), m_spec, images);
        return {at::cat({images.flatten(1), bias}, 1), bias};
    }
    Tensor decodeTensor(const Tensor& signal, const Tensor& bias) const override
    {
        const auto [imageSize, channels] = getInputShape();
        const Tensor images = signal.slice(1, 0, -bias.size(1)).reshape({-1, channels, imageSize, imageSize});
        const Tensor originalBias = signal.slice(1, -bias.size(1));
        const auto [amount, target] = (bias - originalBias).max(1);
        const Tensor groups = toTensor(m_spec.classGroups, bias.device());
        const Tensor from = groups.index_select(0, originalBias.argmax(1));
        const Tensor to = groups.index_select(0, target);
        return applyTransforms(getLayers()["looks"], images, {from, to, (amount * (from != to)).view({-1, 1, 1, 1})});
    }

private:
    EditorSpec m_spec;
};

} // namespace

std::shared_ptr<const CounterfactualEditor> createAttributeEditor(const EditorSpec& spec, InputShape inputShape,
                                                                  SharedWeights weights)
{
    return std::make_shared<AttributeEditor>(spec, inputShape, std::move(weights));
}

Tensor computeBiasLatents(const Layers& layers, const EditorSpec& spec, const Tensor& images)
{
    return applyProbe(layers["shortcut"], spec.probe, images, static_cast<int>(spec.classGroups.size())).softmax(1);
}

} // namespace biaslens
