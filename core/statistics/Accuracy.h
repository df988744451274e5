#pragma once

#include <map>
#include <vector>

namespace biaslens {

/// Correct predictions among all predictions.
struct Tally {
    int correct = 0;
    int total = 0;

    void add(bool isCorrect)
    {
        correct += isCorrect ? 1 : 0;
        ++total;
    }
    double getFraction() const { return total > 0 ? static_cast<double>(correct) / total : 0; }
};

/// Validation images have the bias too, so plain accuracy rewards the shortcut. Balanced accuracy does not:
///     mean over classes of (mean over the bias groups seen in that class of the fraction predicted correctly).
/// A group with only one class would reward the shortcut again, so it is excluded unless all groups have only one.
class AccuracyMeter {
public:
    void add(int label, int group, int predicted);
    double getPlainAccuracy() const { return m_all.getFraction(); }
    double getBalancedAccuracy() const;

private:
    Tally m_all;
    std::map<int, std::map<int, Tally>> m_byLabelAndGroup;
};

/// Ignores NaN, and returns NaN if no other value is given.
double computeMean(std::vector<double> values);

} // namespace biaslens
