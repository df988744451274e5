#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

namespace biaslens {

/// Stored in project files by number.
enum class Classifier {
    Debiased, ///< trained against the run's shortcuts
    Ordinary, ///< trained with the plain cross-entropy
    Shortcut, ///< reads the bias latent
};
inline constexpr std::array allClassifiers{Classifier::Debiased, Classifier::Ordinary, Classifier::Shortcut};

/// The name in project files, curves and on the command line.
inline std::string getKey(Classifier classifier)
{
    return std::array{"debiased", "ordinary", "shortcut"}.at(static_cast<std::size_t>(classifier));
}

using Probabilities = std::vector<float>;

inline int findMostLikelyClass(const Probabilities& probabilities)
{
    return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
}

inline constexpr int notPredicted = -1;
/// For each classifier, a class per image.
using Predictions = std::map<Classifier, std::vector<int>>;

inline int getPrediction(const Predictions& predictions, Classifier classifier, int image)
{
    const auto found = predictions.find(classifier);
    return found != predictions.end() && image < std::ssize(found->second) ? found->second[image] : notPredicted;
}

} // namespace biaslens
