#pragma once

#include "core/audit/Audit.h"

#include <span>

namespace biaslens {

/// The index in `classes` of a name, compared as labels are at import.
std::optional<int> matchClass(const QStringList& classes, const QString& name);

/// Probabilities if every score lies between 0 and 1, and otherwise logits.
ScoreType inferScoreType(std::span<const std::vector<float>> rows);

/// Converts a model's outputs, or a table's score columns, to probabilities of the project's classes.
class ScoreMapping {
public:
    /// `outputNames` has the class of each output. The probabilities of outputs with one class are added. A single
    /// output is the probability of the last name, against the other of two classes. Throws UserError.
    ScoreMapping(const QStringList& classes, const QStringList& outputNames, int outputCount, ScoreType type);

    /// Throws UserError if a probability lies outside 0 to 1.
    Probabilities convert(std::vector<float> scores) const;

private:
    int m_classCount;
    std::vector<int> m_outputClasses;
    ScoreType m_type;
};

} // namespace biaslens
