#include "core/audit/ScoreMapping.h"

#include "core/common/UserError.h"
#include "core/dataset/Names.h"

#include <ranges>

namespace biaslens {
namespace {

bool isProbability(float score)
{
    constexpr float roundingTolerance = 1e-3F;
    return score >= -roundingTolerance && score <= 1 + roundingTolerance;
}

} // namespace

std::optional<int> matchClass(const QStringList& classes, const QString& name)
{
    auto match = std::ranges::find(classes, name);
    if (match == classes.end())
        match = std::ranges::find(classes, normalizeLabel(name), normalizeLabel);
    return match == classes.end() ? std::nullopt : std::optional(static_cast<int>(match - classes.begin()));
}

ScoreType inferScoreType(std::span<const std::vector<float>> rows)
{
    return std::ranges::all_of(rows | std::views::join, isProbability) ? ScoreType::Probabilities : ScoreType::Logits;
}

ScoreMapping::ScoreMapping(const QStringList& classes, const QStringList& outputNames, int outputCount, ScoreType type)
    : m_classCount(static_cast<int>(classes.size())), m_type(type)
{
    if (outputCount == 1 && m_classCount != 2)
        throw UserError(QObject::tr("A single score suits 2 classes, but the project has %1.").arg(m_classCount));
    if (outputNames.size() != outputCount && (outputCount != 1 || outputNames.size() != 2))
        throw UserError(QObject::tr("There are %1 scores per image, but %2 class names. Name the class of each score, "
                                    "in order (--classes).")
                            .arg(outputCount)
                            .arg(outputNames.size()));
    for (const QString& name : outputNames) {
        const std::optional<int> label = matchClass(classes, name);
        if (!label)
            throw UserError(QObject::tr("The project has no class “%1”. Name the class of each score, in order "
                                        "(--classes), among: %2.")
                                .arg(name, classes.join(", ")));
        m_outputClasses.push_back(*label);
    }
    if (outputCount == 1)
        m_outputClasses = {1 - m_outputClasses.back(), m_outputClasses.back()};
}

Probabilities ScoreMapping::convert(std::vector<float> scores) const
{
    const bool isLogit = m_type == ScoreType::Logits;
    if (!isLogit && !std::ranges::all_of(scores, isProbability))
        throw UserError(QObject::tr("A score lies outside 0 to 1, so the scores are not probabilities. Read them as "
                                    "logits (--scores logits)."));
    if (scores.size() == 1)
        scores = {isLogit ? 0 : 1 - scores[0], scores[0]};
    const float maxScore = std::ranges::max(scores);
    Probabilities probabilities(m_classCount);
    for (const auto& [score, label] : std::views::zip(scores, m_outputClasses))
        probabilities[label] += isLogit ? std::exp(score - maxScore) : std::max(score, 0.F);
    // Independent sigmoids do not sum to 1.
    const float sum = std::ranges::fold_left(probabilities, 0.F, std::plus());
    for (float& probability : probabilities)
        probability = sum > 0 ? probability / sum : 1.F / static_cast<float>(m_classCount);
    return probabilities;
}

} // namespace biaslens
