#pragma once

#include "core/objects/ObjectEditor.h"
#include "core/objects/ObjectMask.h"

namespace biaslens {

/// Computes the change that removes a concept from an image or adds it. Immutable, so any thread may use it.
class Transplanter {
public:
    /// Learns the concept's pixels from examples at the working size `imageSize`, and picks the donors.
    Transplanter(ObjectSupply supply, int imageSize);

    const ObjectSupply& getSupply() const { return m_supply; }

    /// Where and what to change in one image. It holds for any resolution.
    struct Plan {
        bool hasConcept = false;
        cv::Mat1b region;
        cv::Mat1b mask; ///< the pixels to change; empty if nothing can be done
        int donorIndex = -1;
    };

    /// `image` is one image at the working size.
    Plan createPlan(const Pixels& image) const;

    /// As 16-bit integers, at the size of `image`.
    cv::Mat computeChange(const Plan& plan, const cv::Mat& image) const;

private:
    struct Donor {
        int imageIndex = 0;
        cv::Mat image;
        cv::Mat1b region;
        cv::Mat1b mask;
        cv::Mat background; ///< the smooth fill of the mask
    };

    bool isBackground() const { return m_supply.shortcut->detector->type == ConceptType::Background; }
    std::vector<Donor> loadDonors(const std::vector<int>& indices) const;
    int selectDonor(const cv::Mat& image, int firstIndex, int endIndex) const;

    ObjectSupply m_supply;
    int m_imageSize;
    std::optional<PixelClassifier> m_classifier; ///< only for an object
    /// Images with the concept; for a background, followed by images without it.
    std::vector<Donor> m_donors;
    int m_positiveDonorCount = 0;
};

} // namespace biaslens
