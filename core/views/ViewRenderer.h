#pragma once

#include "core/common/Memo.h"
#include "core/views/View.h"

#include <opencv2/core/mat.hpp>

#include <optional>

namespace biaslens {

/// Gives 8-bit images by number.
struct ImageSupply {
    std::function<cv::Mat(int image)> copy;
    std::function<cv::Mat(int image)> full;
    std::function<std::optional<int>(int image, int target)> donor;
    std::function<std::optional<int>(int image, int target)> counterpart = [](int, int) { return std::nullopt; };
};

/// Draws views with an editor of the model's input shape. It remembers all that does not depend on the overshoot, so a
/// slider step is one pass through the decoder. For one thread at a time.
class ViewRenderer {
public:
    ViewRenderer(std::shared_ptr<const Model> model, std::shared_ptr<const CounterfactualEditor> editor,
                 ImageSupply supply);

    std::vector<View> render(const std::vector<ViewRequest>& requests, const std::vector<Picture>& wanted);

    /// The shortcut classifier judges the moved latent; the others judge the original with the change added.
    std::vector<PredictionChange> predictionChanges(const ViewRequest& request);
    /// The same as a task for any thread, since a backbone takes longer than a picture may.
    std::function<std::vector<PredictionChange>()> preparePredictionChanges(const ViewRequest& request);

    /// The change, added to `fullImage`, which is the request's image at any size.
    cv::Mat applyChange(const ViewRequest& request, const cv::Mat& fullImage);

    const BiasPath& getPath(const ViewRequest& request);
    /// See Change.h.
    cv::Mat computeChange(const ViewRequest& request);
    /// Towards the first other class whose shortcut the image lacks, counting on from `first` after its label.
    ViewRequest towardsAnother(int image, int label, int first, double overshoot);

private:
    struct Encoded {
        cv::Mat original;
        cv::Mat full;
        double aspect = 1;
        Latents latents;
        cv::Mat reconstruction;
        std::map<int, BiasPath> paths;
        std::map<std::pair<Picture, int>, QImage> donorPictures; ///< by target
        cv::Mat fullSizeChange;
        std::shared_ptr<Memo> probabilities = std::make_shared<Memo>();
    };

    Encoded& encoded(int image);

    std::vector<cv::Mat> decode(const std::vector<Latents>& latents) const;
    void decodePerturbed(const std::vector<ViewRequest>& requests);
    QImage draw(Picture picture, const ViewRequest& request, const cv::Mat& perturbed);
    cv::Mat addChange(const ViewRequest& request, const cv::Mat& fullImage, const cv::Mat& perturbed);
    Pixels pixelsOf(const cv::Mat& image) const;

    std::shared_ptr<const Model> m_model;
    std::shared_ptr<const CounterfactualEditor> m_editor;
    ImageSupply m_supply;
    std::map<int, Encoded> m_images;
    std::vector<ViewRequest> m_lastRequests;
    std::vector<cv::Mat> m_lastPerturbed;
};

} // namespace biaslens
