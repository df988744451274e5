#include "core/recipes/DemoTissue.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace biaslens {
namespace {

constexpr int tileSide = 64;

/// Wavy streaks along `angle`, like collagen.
cv::Mat1f fibres(cv::RNG& generator, float angle)
{
    const cv::Mat1f streaks = smoothNoise(generator, 14, 1.9, 2 * tileSide);
    const cv::Mat1f waves = smoothNoise(generator, 18, 18, tileSide);
    cv::Mat2f where(tileSide, tileSide);
    for (int y = 0; y < tileSide; ++y)
        for (int x = 0; x < tileSide; ++x) {
            const cv::Point2f offset(x - tileSide / 2.F, y - tileSide / 2.F);
            where(y, x) = {tileSide + offset.dot({std::cos(angle), std::sin(angle)}),
                           tileSide + offset.dot({-std::sin(angle), std::cos(angle)}) + 2.5F * waves(y, x)};
        }
    cv::Mat1f result;
    cv::remap(streaks, result, where, cv::noArray(), cv::INTER_LINEAR);
    return result;
}

struct Nucleus {
    cv::Point2f centre;
    float length = 0;
    float width = 0;
    float angle = 0;
    float density = 0;
    bool vesicular = false; ///< pale inside, with a dark rim and a nucleolus
};

/// How much of each dye every pixel holds.
class Tissue {
public:
    Tissue(bool tumour, cv::RNG& generator)
        : m_generator(generator), m_grain(smoothNoise(generator, 1.4, 1.4, tileSide)),
          m_outline(smoothNoise(generator, 4, 4, tileSide)),
          m_fibreAngle(generator.uniform(0.F, std::numbers::pi_v<float>))
    {
        layStroma();
        // Normal tissue has a few large cells too. Were the classes easy to tell apart, no model would need the stain.
        for (int i = tumour ? generator.uniform(6, 15) : generator.uniform(0, 7); i > 0; --i) {
            const float length = between(3.8F, 6.6F);
            place({{}, length, length * between(0.62F, 0.92F), between(0, 3.2F), between(0.5F, 0.85F), true});
        }
        for (int i = generator.uniform(2, 9); i > 0; --i)
            place({{}, between(3.5F, 6), between(1, 1.6F), m_fibreAngle + between(-0.3F, 0.3F), between(0.7F, 1)});
        for (int i = generator.uniform(15, 75); i > 0; --i) {
            const float length = between(2, 3.1F);
            place({{}, length, length * between(0.78F, 1), between(0, 3.2F), between(0.8F, 1.3F)});
        }
    }

    /// The Beer-Lambert law, with the dyes' optical densities per channel.
    cv::Mat stained(int stain)
    {
        const cv::Vec3f haematoxylin =
            between(0.9F, 1.1F) * (stain == 0 ? cv::Vec3f(0.80F, 1.45F, 0.72F) : cv::Vec3f(1.25F, 1.75F, 0.66F));
        const cv::Vec3f eosin =
            between(0.88F, 1.12F) * (stain == 0 ? cv::Vec3f(0.07F, 0.72F, 0.30F) : cv::Vec3f(0.46F, 0.88F, 0.24F));
        cv::Mat3f density(tileSide, tileSide);
        for (int i = 0; i < tileSide * tileSide; ++i)
            density(i) = -(m_haematoxylin(i) * haematoxylin + m_eosin(i) * eosin);
        cv::Mat light;
        cv::exp(density, light);
        cv::GaussianBlur(light, light, {3, 3}, 0.45);
        light.convertTo(light, CV_8U, 246);
        return light;
    }

private:
    float between(float low, float high) { return m_generator.uniform(low, high); }

    void layStroma()
    {
        const cv::Mat1f streaks = fibres(m_generator, m_fibreAngle);
        const cv::Mat1f patches = smoothNoise(m_generator, 20, 20, tileSide);
        const cv::Mat1f spaces = smoothNoise(m_generator, 15, 15, tileSide);
        const float openness = between(1.1F, 2.6F);
        for (int i = 0; i < tileSide * tileSide; ++i) {
            const float fibrous = smoothStep(patches(i), -0.8F, 0.6F);
            const float cleft = smoothStep(-streaks(i) * fibrous - m_outline(i) * (1 - fibrous) * 0.8F, 0.6F, 1.7F);
            m_solid(i) = 1 - smoothStep(spaces(i) + 0.12F * m_outline(i), openness, openness + 0.25F);
            const float thickness = 0.78F + 0.17F * streaks(i) * fibrous + 0.09F * m_grain(i) + 0.08F * patches(i);
            m_eosin(i) = std::max(0.F, thickness) * (1 - 0.75F * cleft) * m_solid(i) + 0.02F;
            m_haematoxylin(i) = 0.1F * (1.2F - fibrous) * m_eosin(i);
        }
    }

    void place(Nucleus nucleus)
    {
        for (int attempt = 0; attempt < 12; ++attempt) {
            nucleus.centre = {between(-1, tileSide + 1), between(-1, tileSide + 1)};
            const auto touches = [&](const Nucleus& other) {
                return cv::norm(other.centre - nucleus.centre) <
                       0.47F * (other.length + other.width + nucleus.length + nucleus.width);
            };
            const auto inside = [](float position) { return std::clamp(cvRound(position), 0, tileSide - 1); };
            if (m_solid(inside(nucleus.centre.y), inside(nucleus.centre.x)) > 0.9F &&
                std::ranges::none_of(m_nuclei, touches)) {
                m_nuclei.push_back(nucleus);
                paint(nucleus);
                return;
            }
        }
    }

    void paint(const Nucleus& nucleus)
    {
        const cv::Point2f along(std::cos(nucleus.angle), std::sin(nucleus.angle));
        const cv::Point2f nucleolus = nucleus.centre + cv::Point2f(between(-1.5F, 1.5F), between(-1.5F, 1.5F));
        const int reach = cvCeil(nucleus.length * 1.4F) + 1;
        const cv::Rect box = cv::Rect(cvRound(nucleus.centre.x) - reach, cvRound(nucleus.centre.y) - reach,
                                      2 * reach + 1, 2 * reach + 1) &
                             cv::Rect(0, 0, tileSide, tileSide);
        for (int y = box.y; y < box.br().y; ++y)
            for (int x = box.x; x < box.br().x; ++x) {
                const cv::Point2f offset = cv::Point2f(cv::Point(x, y)) - nucleus.centre;
                const float radius = std::hypot(offset.dot(along) / nucleus.length,
                                                static_cast<float>(offset.cross(along)) / nucleus.width);
                const float depth = (1 - radius + 0.07F * m_outline(y, x)) * nucleus.width;
                float dye = 1 + 0.17F * m_grain(y, x);
                if (nucleus.vesicular) {
                    const auto fromNucleolus = static_cast<float>(cv::norm(cv::Point2f(cv::Point(x, y)) - nucleolus));
                    dye += 0.3F - 0.65F * smoothStep(depth, 0.5F, 1.8F) + 1 - smoothStep(fromNucleolus, 0.5F, 1.7F);
                }
                const float cover = smoothStep(depth, -0.6F, 0.6F);
                m_haematoxylin(y, x) += cover * (nucleus.density * dye - m_haematoxylin(y, x));
                m_eosin(y, x) += cover * (0.35F - m_eosin(y, x));
            }
    }

    cv::RNG& m_generator;
    cv::Mat1f m_grain;
    cv::Mat1f m_outline;
    float m_fibreAngle;
    cv::Mat1f m_solid = cv::Mat1f(tileSide, tileSide);
    cv::Mat1f m_eosin = cv::Mat1f(tileSide, tileSide);
    cv::Mat1f m_haematoxylin = cv::Mat1f(tileSide, tileSide);
    std::vector<Nucleus> m_nuclei;
};

BiasedSet::Part tissuePart(int count)
{
    BiasedSet::Part part{.draw = [](int index, int stain, cv::RNG& generator) {
        return drawTissueTile(index % 2 == 1, stain, generator);
    }};
    for (int index = 0; index < count; ++index)
        part.labels.push_back(index % 2);
    part.metadata.resize(count, {syntheticOrigin});
    return part;
}

} // namespace

cv::Mat drawTissueTile(bool tumour, int stain, cv::RNG& generator)
{
    return Tissue(tumour, generator).stained(stain);
}

BiasedSet demoTissue(const RecipeOptions&, const Progress&)
{
    return {.classes = {"normal", "tumour"},
            .biasColumn = "stain",
            .biases = {"pink", "purple"},
            .usualConflicting = 0.04,
            .training = tissuePart(3000),
            .test = tissuePart(400),
            .columns = {originColumn}};
}

} // namespace biaslens
