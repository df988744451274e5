#include "core/discovery/CellClassifier.h"

#include "core/domain/Classifier.h"

#include <numeric>

namespace biaslens {
namespace {

/// Among many smaller classes, one would stand out by chance.
constexpr int minMarkedClassSize = 20;

/// Image counts by cell and class, outside one fold.
class CellCounts {
public:
    CellCounts(const Task& task, const std::vector<int>& cells, int fold)
        : m_cells(std::ranges::max(cells) + 1), m_classSizes(task.classCount)
    {
        for (int image = 0; image < task.getImageCount(); ++image) {
            if (task.folds[image] == fold)
                continue;
            Cell& cell = m_cells[cells[image]];
            // Allocated on demand, since an identifier column has as many cells as images.
            cell.classCounts.resize(task.classCount);
            ++cell.classCounts[task.labels[image]];
            ++cell.size;
            ++m_classSizes[task.labels[image]];
            ++m_total;
        }
    }

    /// The fraction of the class that lies in the cell, shrunk towards the fraction of all images.
    double getRate(int cell, int label) const { return smooth(getCount(cell, label), m_classSizes[label], cell); }
    double getRestRate(int cell, int label) const
    {
        return smooth(m_cells[cell].size - getCount(cell, label), m_total - m_classSizes[label], cell);
    }

private:
    struct Cell {
        std::vector<float> classCounts;
        double size = 0;
    };

    double getCount(int cell, int label) const { return m_cells[cell].size > 0 ? m_cells[cell].classCounts[label] : 0; }
    double smooth(double count, double total, int cell) const
    {
        constexpr double priorWeight = 4;
        return (count + priorWeight * (m_cells[cell].size + 1e-3) / (m_total + 1)) / (total + priorWeight);
    }

    std::vector<Cell> m_cells;
    std::vector<double> m_classSizes;
    double m_total = 0;
};

/// The best class and every class above 0.9, by Youden's J less its sampling error; none unless the best one exceeds
/// `normalizedAccuracy` by 0.1.
std::vector<int> selectMarkedClasses(std::vector<double> informedness, const std::vector<int>& classSizes,
                                     double normalizedAccuracy)
{
    for (std::size_t label = 0; label < classSizes.size(); ++label)
        informedness[label] =
            classSizes[label] < minMarkedClassSize ? 0 : informedness[label] - 1 / std::sqrt(classSizes[label]);
    const double best = std::ranges::max(informedness);
    std::vector<int> marked;
    if (classSizes.size() < 3 || best < normalizedAccuracy + 0.1 || normalizedAccuracy >= 0.7)
        return marked;
    for (int label = 0; label < std::ssize(classSizes); ++label)
        if (informedness[label] >= std::min(best, 0.9))
            marked.push_back(label);
    return marked.size() + 1 < classSizes.size() ? marked : std::vector<int>();
}

} // namespace

float computeClassScore(std::span<const float> probabilities)
{
    return probabilities.size() == 2 ? probabilities[1] : std::ranges::max(probabilities);
}

Candidate classifyByCells(const Task& task, const CellAssignment& assignCells)
{
    const int imageCount = task.getImageCount();
    std::vector<CellCounts> foldCounts;
    std::vector<int> imageCells(imageCount);
    for (int fold = 0; fold < foldCount; ++fold) {
        const std::vector<int> cells = assignCells(fold);
        foldCounts.emplace_back(task, cells, fold);
        for (int image = 0; image < imageCount; ++image)
            if (task.folds[image] == fold)
                imageCells[image] = cells[image];
    }

    Candidate candidate;
    const std::vector<int> classSizes = task.countClassSizes();
    std::vector<double> informedness(task.classCount);
    std::vector<float> probabilities(task.classCount);
    double recallSum = 0;
    for (int image = 0; image < imageCount; ++image) {
        const CellCounts& counts = foldCounts[task.folds[image]];
        const int trueLabel = task.labels[image];
        for (int label = 0; label < task.classCount; ++label) {
            const double rate = counts.getRate(imageCells[image], label);
            probabilities[label] = static_cast<float>(rate);
            if (rate > counts.getRestRate(imageCells[image], label))
                informedness[label] +=
                    label == trueLabel ? 1.0 / classSizes[label] : -1.0 / (imageCount - classSizes[label]);
        }
        const float sum = std::reduce(probabilities.begin(), probabilities.end());
        for (float& probability : probabilities)
            probability /= sum;
        const int predicted = findMostLikelyClass(probabilities);
        recallSum += predicted == trueLabel ? 1.0 / classSizes[trueLabel] : 0;
        candidate.predictions.push_back({predicted, probabilities[trueLabel], true});
        candidate.shortcut.scores.push_back(computeClassScore(probabilities));
    }

    const std::vector<int> marked =
        selectMarkedClasses(informedness, classSizes, std::max(0.0, (recallSum - 1) / (task.classCount - 1)));
    for (int image = 0; image < imageCount && !marked.empty(); ++image) {
        const CellCounts& counts = foldCounts[task.folds[image]];
        const auto getProbability = [&](int label) {
            const double rate = counts.getRate(imageCells[image], label);
            return static_cast<float>(rate / (rate + counts.getRestRate(imageCells[image], label)));
        };
        const int best = std::ranges::max(marked, {}, getProbability);
        const float score = getProbability(best);
        candidate.allClassPredictions.push_back(candidate.predictions[image].predictedClass);
        const int label = task.labels[image];
        candidate.predictions[image] = {score > 0.5 ? best : CandidatePrediction::unmarkedClass,
                                        std::ranges::contains(marked, label) ? getProbability(label) : 1 - score, true};
        candidate.shortcut.scores[image] = score;
    }
    candidate.shortcut.evidence.markedClasses = marked;
    return candidate;
}

} // namespace biaslens
