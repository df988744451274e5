#include "core/objects/ObjectEditor.h"

#include "core/objects/Transplanter.h"

#include <mutex>

namespace biaslens {
namespace {

/// How much of an added concept shows at an overshoot of 100%.
constexpr float neutralOpacity = 0.75F;

/// The bias latent is the concept's presence, then 1 if it can be changed. The signal latent is the image, the change
/// at an amount of 1, and the original presence.
class ObjectEditor final : public FullSizeEditor {
public:
    ObjectEditor(InputShape inputShape, std::function<ObjectSupply()> loadSupply)
        : m_inputShape(inputShape), m_loadSupply(std::move(loadSupply))
    {
    }

    InputShape getInputShape() const override { return m_inputShape; }
    bool reachesTypicalBias() const override { return true; }
    std::vector<TransformType> listTransforms() const override { return {}; }
    const LatentClassifier& getBiasClassifier() const override { return getState().classifier; }

    std::vector<Latents> encode(const Pixels& images) const override
    {
        const Transplanter& transplanter = getState().transplanter;
        std::vector<Latents> latents;
        for (int index = 0; index < images.count(); ++index) {
            const auto values =
                std::span(images.values).subspan(index * images.valuesPerImage(), images.valuesPerImage());
            const Pixels single{images.imageSize, images.channels, {values.begin(), values.end()}};
            const Transplanter::Plan plan = transplanter.createPlan(single);
            const cv::Mat image = cv::Mat(single.values, true).reshape(images.channels, images.imageSize);
            const cv::Mat1s change = transplanter.computeChange(plan, image).reshape(1);
            const float presence = plan.hasConcept ? 1 : 0;
            Latent signal;
            signal.reserve(2 * values.size() + 1);
            const auto toUnitRange = [](int value) { return static_cast<float>(value) / 255; };
            std::ranges::transform(values, std::back_inserter(signal), toUnitRange);
            std::ranges::transform(change, std::back_inserter(signal), toUnitRange);
            signal.push_back(presence);
            latents.push_back({std::move(signal), {presence, plan.mask.empty() ? 0.F : 1.F}});
        }
        return latents;
    }

    Pictures decode(std::span<const Latents> latents) const override
    {
        Pictures pictures{m_inputShape.imageSize, m_inputShape.channels};
        const std::size_t count = pictures.valuesPerImage();
        pictures.values.resize(latents.size() * count);
        for (auto output = pictures.values.begin(); const auto& [signal, bias] : latents) {
            const auto amount = static_cast<float>(getAmount({signal.back()}, bias));
            for (std::size_t index = 0; index < count; ++index)
                *output++ = std::clamp(signal[index] + amount * signal[count + index], 0.F, 1.F);
        }
        return pictures;
    }

    BiasPath findPath(const Latent& bias, int target) const override
    {
        const bool hasConcept = bias[0] > 0.5;
        BiasPath path{.start = bias, .step = {0, 0}, .onward = {0, 0}};
        if (hasConcept == getState().isTypical[target]) {
            path.outcome = BiasPath::Outcome::AlreadyThere;
        } else if (bias[1] > 0) {
            path.outcome = BiasPath::Outcome::Reached;
            path.step[0] = hasConcept ? -1 : neutralOpacity;
            path.onward[0] = hasConcept ? 0 : 1 - neutralOpacity;
        }
        return path;
    }

    cv::Mat computeFullSizeChange(const Pixels& image, const cv::Mat& fullImage) const override
    {
        const Transplanter& transplanter = getState().transplanter;
        return transplanter.computeChange(transplanter.createPlan(image), fullImage);
    }

    double getAmount(const Latent& originalBias, const Latent& movedBias) const override
    {
        return std::abs(movedBias[0] - originalBias[0]);
    }

private:
    struct State {
        State(ObjectSupply supply, int imageSize) : transplanter(std::move(supply), imageSize)
        {
            const Task& task = *transplanter.getSupply().task;
            const Shortcut& shortcut = *transplanter.getSupply().shortcut;
            std::vector<double> rates(task.classCount, 0.5);
            std::vector<double> sizes(task.classCount, 1);
            for (int image = 0; image < task.getImageCount(); ++image)
                if (shortcut.isMeasured(image)) {
                    rates[task.labels[image]] += shortcut.groups.imageGroups[image];
                    ++sizes[task.labels[image]];
                }
            std::ranges::transform(rates, sizes, rates.begin(), std::divides());
            const auto [lowest, highest] = std::ranges::minmax(rates);
            for (const double rate : rates) {
                isTypical.push_back(rate > (lowest + highest) / 2);
                classifier.weights.push_back({static_cast<float>(std::log(rate / (1 - rate))), 0});
                classifier.offsets.push_back(static_cast<float>(std::log(1 - rate)));
            }
        }

        Transplanter transplanter;
        std::vector<bool> isTypical; ///< for each class
        LatentClassifier classifier; ///< the log-likelihood of the presence in each class
    };

    const State& getState() const
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_state)
            m_state = std::make_unique<State>(m_loadSupply(), m_inputShape.imageSize);
        return *m_state;
    }

    InputShape m_inputShape;
    std::function<ObjectSupply()> m_loadSupply;
    mutable std::mutex m_mutex;
    mutable std::unique_ptr<const State> m_state;
};

} // namespace

std::shared_ptr<const FullSizeEditor> createObjectEditor(InputShape inputShape,
                                                         std::function<ObjectSupply()> loadSupply)
{
    return std::make_shared<ObjectEditor>(inputShape, std::move(loadSupply));
}

} // namespace biaslens
