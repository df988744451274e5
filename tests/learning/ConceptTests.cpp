#include "core/concepts/ConceptDetection.h"
#include "core/concepts/ConceptTeacher.h"
#include "core/statistics/Auc.h"
#include "tests/learning/SyntheticFeatures.h"

#include <gtest/gtest.h>

namespace biaslens {
namespace {

ShortcutList detectSyntheticConcepts(SyntheticFeatures& set)
{
    return detectConcepts(set.data, {set.listImages(), set.getAllFeatures()}, {}, [] {});
}

double computePresenceAuc(const std::vector<float>& scores, const std::vector<int>& presence)
{
    std::vector<std::pair<float, bool>> pairs;
    pairs.reserve(scores.size());
    for (std::size_t image = 0; image < scores.size(); ++image)
        pairs.emplace_back(scores[image], presence[image] == 1);
    return computeAuc(pairs);
}

ShortcutList selectClaimed(ShortcutList concepts)
{
    std::erase_if(concepts, [](const auto& shortcut) { return shortcut->evidence.verdict == Verdict::None; });
    return concepts;
}

TEST(Concepts, TwoIndependentObjectsAreEachFoundOnce)
{
    SyntheticFeatures set(0);
    const std::array presences{set.drawPresence(0.04), set.drawPresence(0.12)};
    set.plantObject(presences[0], 0);
    set.plantObject(presences[1], 6);
    const ShortcutList concepts = selectClaimed(detectSyntheticConcepts(set));
    ASSERT_EQ(concepts.size(), 2U);
    for (std::size_t index = 0; index < 2; ++index) {
        const Shortcut& shortcut = *concepts[index];
        EXPECT_EQ(shortcut.id, "object:" + std::to_string(index + 1));
        EXPECT_EQ(shortcut.evidence.verdict, Verdict::Strong);
        EXPECT_GT(computePresenceAuc(shortcut.scores, presences.at(index)), 0.99);
        EXPECT_TRUE(at::allclose(at::tensor(computeImageScores(*shortcut.detector, set.getAllFeatures())),
                                 at::tensor(shortcut.scores), 0, 1e-3));
    }
    EXPECT_EQ(selectIndependentCues(set.data, rankShortcuts(set.data, concepts)).size(), 2U);
}

TEST(Concepts, AnObjectThatIgnoresTheLabelIsListedWithoutAVerdict)
{
    for (int seed = 0; seed < 3; ++seed) {
        SyntheticFeatures set(seed);
        const std::vector<int> presence = set.drawPresence(0.5);
        set.plantObject(presence, 0);
        const ShortcutList concepts = detectSyntheticConcepts(set);
        EXPECT_TRUE(selectClaimed(concepts).empty());
        EXPECT_TRUE(std::ranges::any_of(
            concepts, [&](const auto& shortcut) { return computePresenceAuc(shortcut->scores, presence) > 0.99; }));
    }
}

TEST(Concepts, ASourceReplacesTheRegionsThatEchoIt)
{
    SyntheticFeatures set(1);
    const std::vector<int> presence = set.drawPresence(0.05);
    set.shiftPooled(presence, 40);
    for (const int row : {0, 2, 4, 6})
        set.plantObject(presence, row, 1.2);
    const ShortcutList concepts = selectClaimed(detectSyntheticConcepts(set));
    ASSERT_EQ(concepts.size(), 1U);
    EXPECT_EQ(concepts[0]->id, "source:1");
    EXPECT_GT(std::abs(computePresenceAuc(concepts[0]->scores, presence) - 0.5), 0.49);
}

TEST(Concepts, ALikelySignHasNoSayUnlessItIsNamedABias)
{
    SyntheticFeatures set(2);
    const std::vector<int> presence = set.drawPresence(0.05);
    ScoredConcept scored{{.separation = 5, .areaFraction = 0.06, .centreFraction = 0.7}};
    for (const int isPresent : presence)
        scored.scores.push_back(static_cast<float>(isPresent) - 0.5F);
    const ShortcutList central{std::make_shared<Shortcut>(evaluateConcept(set.data, set.listImages(), scored))};
    EXPECT_TRUE(rankShortcuts(set.data, central).front().isSignal);
    EXPECT_FALSE(rankShortcuts(set.data, central, {}, central).front().isSignal);
    scored.detector.centreFraction = 0.1;
    EXPECT_FALSE(evaluateConcept(set.data, set.listImages(), scored).detector->isLikelySign);
}

TEST(Concepts, ImagesOutsideTheSampleAreNeitherEvidenceNorConflicts)
{
    SyntheticFeatures set(3);
    const std::vector<int> presence = set.drawPresence(0.1);
    const std::vector<int> sample = sampleByClass(set.data, 200);
    ScoredConcept scored{{.separation = 7}};
    for (const int image : sample)
        scored.scores.push_back(static_cast<float>(presence[image]) - 0.5F);
    const Shortcut shortcut = evaluateConcept(set.data, sample, scored);
    EXPECT_EQ(shortcut.evidence.accuracy.imageCount, 200);
    for (const int image : set.listImages()) {
        const int label = set.data.labels[image];
        EXPECT_EQ(shortcut.isMeasured(image), std::ranges::contains(sample, image));
        EXPECT_EQ(shortcut.groups.isConflicting(image, label), shortcut.isMeasured(image) && presence[image] != label);
    }
}

TEST(ConceptTeacher, OneBoxFindsTheOtherImagesAndFeedbackIsRespected)
{
    SyntheticFeatures set(4);
    const std::vector<int> presence = set.drawPresence(0.5);
    set.plantObject(presence, 0);
    set.plantObject(set.drawPresence(0.5), 6);
    const auto first = static_cast<int>(std::ranges::find(presence, 1) - presence.begin());
    const ConceptTeacher teacher(set.getAllFeatures());
    ConceptFeedback feedback{{{first, (first % 7) / 8.0, 0, 0.25, 0.25}}};
    const ScoredConcept learned = teacher.learn(feedback);
    EXPECT_GT(computePresenceAuc(learned.scores, presence), 0.99);

    const int weakest = std::ranges::min(
        set.listImages(), {}, [&](int image) { return learned.scores[image] > 0 ? learned.scores[image] : INFINITY; });
    feedback.rejected.push_back(weakest);
    EXPECT_LT(teacher.learn(feedback).scores[weakest], 0);
    EXPECT_THROW(teacher.learn({}), std::invalid_argument);
}

} // namespace

} // namespace biaslens
