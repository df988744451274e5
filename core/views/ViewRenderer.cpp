#include "core/views/ViewRenderer.h"

#include "core/imageio/ImageOps.h"
#include "core/views/Change.h"
#include "core/views/FullSizeEditor.h"

#include <opencv2/core.hpp>

namespace biaslens {

ViewRenderer::ViewRenderer(std::shared_ptr<const Model> model, std::shared_ptr<const CounterfactualEditor> editor,
                           ImageSupply supply)
    : m_model(std::move(model)), m_editor(std::move(editor)), m_supply(std::move(supply))
{
}

std::vector<View> ViewRenderer::render(const std::vector<ViewRequest>& requests, const std::vector<Picture>& wanted)
{
    std::erase_if(m_images, [&](const auto& entry) {
        return std::ranges::find(requests, entry.first, &ViewRequest::image) == requests.end();
    });
    decodePerturbed(requests);
    std::vector<View> views;
    for (std::size_t i = 0; i < requests.size(); ++i) {
        View view{.request = requests[i], .outcome = getPath(requests[i]).outcome};
        view.aspect = encoded(requests[i].image).aspect;
        for (const Picture picture : wanted)
            view.pictures[picture] = draw(picture, requests[i], m_lastPerturbed[i]);
        views.push_back(std::move(view));
    }
    return views;
}

std::vector<PredictionChange> ViewRenderer::predictionChanges(const ViewRequest& request)
{
    return preparePredictionChanges(request)();
}

std::function<std::vector<PredictionChange>()> ViewRenderer::preparePredictionChanges(const ViewRequest& request)
{
    if (std::ranges::find(m_lastRequests, request) == m_lastRequests.end())
        decodePerturbed({request});
    const cv::Mat& perturbed = m_lastPerturbed[std::ranges::find(m_lastRequests, request) - m_lastRequests.begin()];
    Encoded& image = encoded(request.image);
    const Pixels changed = pixelsOf(withChange(image.original, perturbed - image.reconstruction));

    const LatentClassifier& shortcut = m_editor->getBiasClassifier();
    const PredictionChange shortcutChange{Classifier::Shortcut, shortcut.probabilities(image.latents.bias),
                                          shortcut.probabilities(getPath(request).at(request.overshoot))};
    return [model = m_model, memo = image.probabilities, original = pixelsOf(image.original), changed, shortcutChange] {
        std::vector result{shortcutChange};
        for (const Classifier classifier : {Classifier::Ordinary, Classifier::Debiased}) {
            if (!model->predictors.contains(classifier) || !model->predictors.at(classifier)->canPredictNewImages())
                continue;
            const Predictor& predictor = *model->predictors.at(classifier);
            const auto before = memo->get<Probabilities>(getKey(classifier), model,
                                                         [&] { return predictor.predict(original).front(); });
            result.push_back({classifier, *before, predictor.predict(changed).front()});
        }
        return result;
    };
}

cv::Mat ViewRenderer::applyChange(const ViewRequest& request, const cv::Mat& fullImage)
{
    decodePerturbed({request});
    return addChange(request, fullImage, m_lastPerturbed.front());
}

cv::Mat ViewRenderer::addChange(const ViewRequest& request, const cv::Mat& fullImage, const cv::Mat& perturbed)
{
    Encoded& image = encoded(request.image);
    const auto* editor = dynamic_cast<const FullSizeEditor*>(m_editor.get());
    if (editor == nullptr)
        return withChange(fullImage, perturbed - image.reconstruction);
    if (image.fullSizeChange.size() != fullImage.size())
        image.fullSizeChange = editor->computeFullSizeChange(pixelsOf(image.original), fullImage);
    cv::Mat result;
    cv::addWeighted(fullImage, 1, image.fullSizeChange,
                    editor->getAmount(image.latents.bias, getPath(request).at(request.overshoot)), 0, result, CV_8U);
    return result;
}

ViewRenderer::Encoded& ViewRenderer::encoded(int image)
{
    if (!m_images.contains(image)) {
        const cv::Mat copy = m_supply.copy(image);
        Pixels pixels = pixelsOf(copy);
        const Latents latents = m_editor->encode(pixels).front();
        m_images[image] = {.original = cv::Mat(pixels.values, true).reshape(pixels.channels, pixels.imageSize),
                           .aspect = copy.size().aspectRatio(),
                           .latents = latents,
                           .reconstruction = decode({latents}).front()};
    }
    return m_images[image];
}

const BiasPath& ViewRenderer::getPath(const ViewRequest& request)
{
    Encoded& image = encoded(request.image);
    if (!image.paths.contains(request.target))
        image.paths[request.target] = m_editor->findPath(image.latents.bias, request.target);
    return image.paths[request.target];
}

cv::Mat ViewRenderer::computeChange(const ViewRequest& request)
{
    decodePerturbed({request});
    return m_lastPerturbed.front() - encoded(request.image).reconstruction;
}

ViewRequest ViewRenderer::towardsAnother(int image, int label, int first, double overshoot)
{
    const int classes = m_model->spec.classCount;
    ViewRequest request{image, 0, overshoot};
    for (int tried = 0; tried < classes - 1; ++tried) {
        request.target = (label + 1 + (first + tried) % (classes - 1)) % classes;
        if (getPath(request).outcome != BiasPath::Outcome::AlreadyThere)
            break;
    }
    return request;
}

std::vector<cv::Mat> ViewRenderer::decode(const std::vector<Latents>& latents) const
{
    constexpr std::size_t batch = 32;
    std::vector<cv::Mat> images;
    for (std::size_t start = 0; start < latents.size(); start += batch) {
        Pictures pictures =
            m_editor->decode(std::span(latents).subspan(start, std::min(batch, latents.size() - start)));
        const cv::Mat stacked =
            cv::Mat(pictures.values, true).reshape(pictures.channels, pictures.count() * pictures.imageSize);
        for (int i = 0; i < pictures.count(); ++i)
            images.push_back(stacked.rowRange(i * pictures.imageSize, (i + 1) * pictures.imageSize));
    }
    return images;
}

void ViewRenderer::decodePerturbed(const std::vector<ViewRequest>& requests)
{
    std::vector<Latents> latents;
    latents.reserve(requests.size());
    for (const ViewRequest& request : requests)
        latents.push_back({encoded(request.image).latents.signal, getPath(request).at(request.overshoot)});
    m_lastPerturbed = decode(latents);
    m_lastRequests = requests;
}

QImage ViewRenderer::draw(Picture picture, const ViewRequest& request, const cv::Mat& perturbed)
{
    Encoded& image = encoded(request.image);
    switch (picture) {
    case Picture::Original:
        return toQImage(image.original);
    case Picture::Reconstruction:
        return toQImage(image.reconstruction);
    case Picture::Perturbed:
        return toQImage(perturbed);
    case Picture::Difference:
        return toQImage(differenceMap(perturbed - image.reconstruction));
    case Picture::Transferred:
        if (image.full.empty())
            image.full = m_supply.full(request.image);
        return toQImage(addChange(request, image.full, perturbed));
    case Picture::Swapped:
    case Picture::Counterpart:
        break;
    }
    const std::pair key(picture, request.target);
    if (!image.donorPictures.contains(key)) {
        const bool isSwap = picture == Picture::Swapped;
        QImage drawn;
        const std::optional<int> donor =
            (isSwap ? m_supply.donor : m_supply.counterpart)(request.image, request.target);
        if (donor && isSwap)
            drawn = toQImage(decode({{image.latents.signal, encoded(*donor).latents.bias}}).front());
        else if (donor)
            drawn = toQImage(encoded(*donor).original);
        image.donorPictures[key] = drawn;
    }
    return image.donorPictures[key];
}

Pixels ViewRenderer::pixelsOf(const cv::Mat& image) const
{
    return toPixels(1, [&](int) { return image; }, m_model->spec.imageSize, m_model->spec.channels);
}

} // namespace biaslens
