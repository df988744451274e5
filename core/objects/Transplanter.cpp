#include "core/objects/Transplanter.h"

#include "core/concepts/ConceptScores.h"
#include "core/imageio/ImageOps.h"
#include "core/objects/Inpainting.h"
#include "core/statistics/Folds.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace biaslens {
namespace {

constexpr std::size_t maxExampleCount = 64;
constexpr std::size_t maxDonorCount = 24;

cv::Mat toMat(const Pixels& image)
{
    return cv::Mat(image.values, true).reshape(image.channels, image.imageSize);
}

/// An enlarged mask is widened by half a pixel of the working size.
cv::Mat1b resizeMask(const cv::Mat1b& mask, cv::Size size)
{
    return resizeImage(mask, size) > (size == mask.size() ? 0 : 20);
}

/// The corners and edges, where a photograph's background most likely is.
cv::Mat1b createBorderMask(cv::Size size)
{
    cv::Mat1b mask(size, 255);
    cv::ellipse(mask, cv::RotatedRect(cv::Point2f(size) / 2, cv::Size2f(size) * 0.8F, 0), 0, cv::FILLED);
    return mask;
}

/// The part of an image that resembles its edge more than its centre.
cv::Mat1b computeSurroundings(const FeatureList::value_type& features, cv::Size size)
{
    const std::vector<float> patchScores = computeSurroundingScores(features);
    cv::Mat1f scores;
    cv::resize(cv::Mat1f(patchScores, true).reshape(1, cvRound(std::sqrt(patchScores.size()))), scores, size, 0, 0, cv::INTER_CUBIC);
    cv::GaussianBlur(scores, scores, {}, size.width / 40.0);
    return scores > 0;
}

} // namespace

Transplanter::Transplanter(ObjectSupply supply, int imageSize) : m_supply(std::move(supply)), m_imageSize(imageSize)
{
    const Shortcut& shortcut = *m_supply.shortcut;
    std::vector<int> present;
    std::vector<int> absent;
    for (int image = 0; image < m_supply.task->getImageCount(); ++image)
        if (shortcut.isMeasured(image))
            (shortcut.scores[image] > 0 ? present : absent).push_back(image);
    // The clearer three quarters of each group.
    for (std::vector<int>* group : {&present, &absent}) {
        std::ranges::stable_sort(*group, std::greater(), [&](int image) { return std::abs(shortcut.scores[image]); });
        group->resize((3 * group->size() + 3) / 4);
        *group = sampleEvenlySpaced(*group, maxExampleCount);
    }
    m_donors = loadDonors(present);
    absent = sampleEvenlySpaced(absent, maxDonorCount);

    if (!isBackground() && !m_donors.empty()) {
        std::vector<PixelClassifier::Example> examples;
        std::vector<PixelClassifier::Example> controls;
        for (const Donor& donor : m_donors)
            examples.push_back({donor.image, donor.region});
        for (const int image : absent)
            controls.push_back({toMat(m_supply.task->load({&image, 1}, imageSize)), m_donors[controls.size() % m_donors.size()].region});
        m_classifier.emplace(examples, controls);
    }

    std::erase_if(m_donors, [&](const Donor& donor) { return !m_supply.mayCopyFrom(donor.imageIndex); });
    m_donors.resize(std::min(m_donors.size(), 2 * maxDonorCount));
    for (Donor& donor : m_donors)
        donor.mask = m_classifier ? m_classifier->computeMask(donor.image, donor.region) : donor.region;
    // The larger half, which leaves out objects that are faint or mostly outside their image.
    std::ranges::stable_sort(m_donors, std::greater(), [](const Donor& donor) { return cv::countNonZero(donor.mask); });
    m_donors.resize((m_donors.size() + 1) / 2);
    m_positiveDonorCount = static_cast<int>(m_donors.size());
    if (isBackground()) {
        std::erase_if(absent, std::not_fn(m_supply.mayCopyFrom));
        for (Donor& donor : loadDonors(absent)) {
            donor.mask = createBorderMask(donor.image.size());
            m_donors.push_back(std::move(donor));
        }
    }
    for (Donor& donor : m_donors)
        donor.background = fillSmoothly(donor.image, isBackground() ? cv::Mat1b(~donor.mask) : donor.mask);
}

std::vector<Transplanter::Donor> Transplanter::loadDonors(const std::vector<int>& indices) const
{
    const Concept& detector = *m_supply.shortcut->detector;
    std::vector<Donor> donors;
    for (const int image : indices) {
        const Pixels pixels = m_supply.task->load({&image, 1}, m_imageSize);
        const FeatureList features = m_supply.featureStore->getFeatures(pixels, FeatureStore::Retention::Temporary);
        donors.push_back({image, toMat(pixels),
                          computeRegion(detector, computePatchScores(detector, features.front()), {m_imageSize, m_imageSize})});
    }
    return donors;
}

/// The donor whose surroundings are most like the same part of `image`, so that an object does not land on the subject.
int Transplanter::selectDonor(const cv::Mat& image, int firstIndex, int endIndex) const
{
    cv::Mat values;
    image.convertTo(values, CV_32F);
    std::pair<double, int> best(INFINITY, -1);
    for (int index = firstIndex; index < endIndex; ++index) {
        const Donor& donor = m_donors[index];
        if (cv::countNonZero(donor.mask) == 0)
            continue;
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(values - donor.background, mean, deviation, isBackground() ? donor.mask : donor.region);
        best = std::min(best, {cv::norm(deviation) + 0.2 * cv::norm(mean), index});
    }
    return best.second;
}

Transplanter::Plan Transplanter::createPlan(const Pixels& pixels) const
{
    const auto features = m_supply.featureStore->findFeatures(pixels);
    if (!features || m_positiveDonorCount + (m_classifier ? 1 : 0) == 0)
        return {};
    const Concept& detector = *m_supply.shortcut->detector;
    const cv::Mat image = toMat(pixels);
    Plan plan{.hasConcept = computeImageScores(detector, {features}).front() > 0};
    if (plan.hasConcept) {
        plan.region = computeRegion(detector, computePatchScores(detector, features), image.size());
        plan.mask = m_classifier ? m_classifier->computeMask(image, plan.region) : plan.region;
        if (isBackground())
            plan.donorIndex = selectDonor(image, m_positiveDonorCount, static_cast<int>(m_donors.size()));
    } else if (plan.donorIndex = selectDonor(image, 0, m_positiveDonorCount); plan.donorIndex >= 0) {
        plan.region = m_donors[plan.donorIndex].region;
        plan.mask = isBackground() ? computeSurroundings(features, image.size()) : m_donors[plan.donorIndex].mask;
    }
    if (cv::countNonZero(plan.mask) == 0 || (isBackground() && plan.donorIndex < 0))
        plan.mask.release();
    return plan;
}

cv::Mat Transplanter::computeChange(const Plan& plan, const cv::Mat& image) const
{
    cv::Mat change = cv::Mat::zeros(image.size(), CV_16SC(image.channels()));
    if (plan.mask.empty())
        return change;
    const cv::Mat1b mask = resizeMask(plan.mask, image.size());
    const int blockSize = std::max(4, std::min(image.cols, image.rows) / (isBackground() ? 10 : 20));
    const auto erase = [&](const cv::Mat& source) {
        return fillWithTexture(source, mask, blockSize, resizeMask(plan.region, image.size()));
    };
    if (plan.donorIndex < 0) {
        cv::subtract(erase(image), image, change, mask, CV_16S);
        return change;
    }

    const Donor& donor = m_donors[plan.donorIndex];
    const cv::Mat source = convertChannels(
        image.size() == donor.image.size() ? donor.image : resizeImage(m_supply.loadFullImage(donor.imageIndex), image.size()),
        image.channels());
    if (!isBackground()) {
        cv::Mat smoothFill;
        fillSmoothly(source, mask).convertTo(smoothFill, CV_8U);
        cv::subtract(source, smoothFill, change, mask, CV_16S);
        return change;
    }
    // The donor's background is continued over its own subject, and blended in behind this image's.
    const cv::Mat1b subject = ~resizeMask(donor.mask, image.size());
    cv::subtract(fillWithTexture(source, subject, blockSize, subject), image, change, cv::noArray(), CV_16S);
    cv::Mat opacity;
    cv::GaussianBlur(plan.mask, opacity, {}, m_imageSize / 100.0);
    cv::multiply(change, convertChannels(resizeImage(opacity, image.size()), image.channels()), change, 1.0 / 255, CV_16S);
    return change;
}

} // namespace biaslens
