#include "core/compact/HeadTraining.h"

#include "core/compact/Head.h"
#include "core/compact/LinearFit.h"
#include "core/nn/TrainingLoop.h"
#include "core/statistics/Conflicts.h"

#include <algorithm>

namespace biaslens {
namespace {

constexpr std::int64_t maxComponentCount = 384;

/// Some of the pooled features, as principal components.
struct FeatureView {
    PrincipalAxes axes; ///< on all pooled features
    LinearProblem problem;
};

/// An affine function of the pooled features.
struct HeadCandidate {
    Tensor weight;
    Tensor offset;
    Tensor outOfFold;
    double loss = 0;
};

class HeadTrainer {
public:
    HeadTrainer(const MethodContext& context, const std::vector<int>& indices, const FeatureList& features, bool plots)
        : m_context(context), m_data(context.data), m_indices(indices), m_features(features), m_plots(plots),
          m_random(context.settings.seed, at::kCPU), m_pooled(stackPooled(features)), m_labels(select(m_data.labels))
    {
        // A sample holds the classes more evenly than the data does.
        m_populationWeights =
            (toTensor(m_data.countClassSizes(), at::kCPU) / m_labels.bincount({}, m_data.classCount).clamp_min(1))
                .index_select(0, m_labels);
    }

    TrainedHeads train()
    {
        TrainedHeads result;
        const std::vector<FeatureView> views = createViews(m_pooled);
        result.heads[Classifier::Ordinary] = fitPlain(Classifier::Ordinary, views);
        if (m_data.drawnShortcut->hasRegion())
            result.heads[Classifier::Shortcut] = fitShortcutHead(views.front());

        // Rebalancing needs conflicts that the ordinary head gets wrong. Others are errors of the detector, which it
        // would amplify. So a named region without such conflicts is removed instead.
        ShortcutVector rebalanced;
        ShortcutVector removed;
        for (const TargetShortcut& target : m_data.targets) {
            const bool misleads = isMisledBy(*target.shortcut, result.heads[Classifier::Ordinary].outOfFold);
            result.isOrdinaryMisled = result.isOrdinaryMisled || misleads;
            (target.isNamed && target.shortcut->hasRegion() && !misleads ? removed : rebalanced)
                .push_back(target.shortcut);
        }
        result.removesRegions = !removed.empty();
        result.heads[Classifier::Debiased] =
            removed.empty() ? fitDebiased(views, rebalanced) : fitWithoutRegions(removed, rebalanced);
        return result;
    }

private:
    using ShortcutVector = std::vector<std::shared_ptr<const Shortcut>>;

    Tensor select(const std::vector<int>& imageValues) const
    {
        return toTensor(imageValues, at::kCPU).index_select(0, toTensor(m_indices, at::kCPU));
    }

    /// All features, then the last class token alone, which generalizes better wherever it is enough.
    std::vector<FeatureView> createViews(const Tensor& pooled)
    {
        const PrincipalAxes semantic = fitPrincipalAxes(selectSemanticFeatures(pooled), maxComponentCount, m_random);
        const Tensor paddedBasis = at::zeros({semantic.basis.size(1), pooled.size(1)});
        selectSemanticFeatures(paddedBasis).copy_(semantic.basis.t());
        const PrincipalAxes all = fitPrincipalAxes(pooled, maxComponentCount, m_random);
        const auto createView = [&](PrincipalAxes axes, const Tensor& components) {
            return FeatureView{std::move(axes),
                               {at::cat({components, at::full({pooled.size(0), 1}, interceptValue)}, 1), m_labels,
                                select(m_data.folds), m_data.classCount}};
        };
        return {createView(all, all.project(pooled)),
                createView({all.mean, paddedBasis.t()}, semantic.project(selectSemanticFeatures(pooled)))};
    }

    HeadCandidate createCandidate(const FeatureView& view, const LinearFit& fit, const Tensor& sampleWeights) const
    {
        const Tensor weight = view.axes.basis.matmul(fit.weights.slice(0, 0, -1));
        return {weight, interceptValue * fit.weights[-1] - view.axes.mean.matmul(weight), fit.outOfFold,
                computeWeightedLoss(fit.outOfFold, m_labels, sampleWeights).item<double>()};
    }

    /// With few images to judge by, the mean of the best candidates is more reliable than the best.
    static TrainedHead averageBest(std::vector<HeadCandidate> candidates, int count)
    {
        std::ranges::stable_sort(candidates, {}, &HeadCandidate::loss);
        const auto average = [&](Tensor HeadCandidate::* part) {
            Tensor sum = at::zeros_like(candidates.front().*part);
            for (const HeadCandidate& candidate : std::span(candidates).first(count))
                sum += candidate.*part;
            return sum / count;
        };
        return {{{"weight", average(&HeadCandidate::weight)}, {"offset", average(&HeadCandidate::offset)}},
                average(&HeadCandidate::outOfFold)};
    }

    /// The curves show the first view, at the penalty that is best out of fold.
    FitObserver createObserver(Classifier classifier, int viewIndex, const Tensor& sampleWeights) const
    {
        return [=, this](int iteration, const Tensor& outOfFold, const Tensor& inSample) {
            const double viewsDone = viewIndex + static_cast<double>(iteration) / logisticIterationCount;
            m_context.loop.beginEpoch("heads", iteration,
                                      (viewsDone + (classifier == Classifier::Debiased ? 2 : 0)) / 4);
            if (!m_plots || viewIndex > 0)
                return;
            const auto best = computeWeightedLoss(outOfFold, m_labels, sampleWeights).argmin().item<std::int64_t>();
            for (const bool isValidation : {false, true}) {
                const Tensor logits = (isValidation ? outOfFold : inSample)[best];
                m_context.loop.plot("loss." + getKey(classifier), isValidation,
                                    computeWeightedLoss(logits, m_labels, sampleWeights).item<double>());
                m_context.loop.plotAccuracy(classifier, isValidation, m_data, toTensor(m_indices, at::kCPU),
                                            logits.argmax(1));
            }
        };
    }

    TrainedHead fitPlain(Classifier classifier, const std::vector<FeatureView>& views) const
    {
        std::vector<HeadCandidate> candidates;
        for (int viewIndex = 0; const FeatureView& view : views)
            for (const LinearFit& fit : fitLogistic(view.problem, m_populationWeights, {1e-7, 1e-6, 1e-5, 1e-4, 1e-3},
                                                    createObserver(classifier, viewIndex++, m_populationWeights)))
                candidates.push_back(createCandidate(view, fit, m_populationWeights));
        // Where the classes are separable, the losses differ by a few outliers, and the widest margin generalizes best.
        const double maxLoss = std::ranges::min(candidates, {}, &HeadCandidate::loss).loss + 0.01;
        const auto widestMargin = candidates.begin() + std::ssize(candidates) / 2;
        if (widestMargin->loss <= maxLoss)
            return averageBest({*widestMargin}, 1);
        return averageBest(std::move(candidates), 1);
    }

    /// Few conflicting images are memorized under full rebalancing. So the fit goes most of the way, and a
    /// recalibration on its out-of-fold logits, with the predicted groups as covariates, goes the rest.
    TrainedHead fitDebiased(const std::vector<FeatureView>& views, const ShortcutVector& shortcuts) const
    {
        Tensor cells = m_labels;
        Tensor certainties = at::ones({m_labels.size(0)});
        std::vector<Tensor> indicators;
        for (const auto& shortcut : shortcuts) {
            const Tensor groups = select(shortcut->groups.imageGroups);
            cells = std::get<1>(at::_unique(cells * shortcut->groups.getGroupCount() + groups, true, true));
            indicators.push_back(at::one_hot(groups).to(at::kFloat));
            // Near a concept's threshold, most apparent conflicts are errors of its detector.
            if (shortcut->detector) {
                const Tensor scores = at::tensor(shortcut->scores).index_select(0, toTensor(m_indices, at::kCPU));
                certainties *= (scores.abs() / (0.7 * scores.std() + 1e-9)).clamp(0.02, 1);
            }
        }
        // The addend keeps a cell of one or two images from deciding alone.
        const Tensor cellSizes = (cells.bincount(certainties) + 3).index_select(0, cells);
        const Tensor balancedWeights = certainties / cellSizes;
        std::vector<HeadCandidate> candidates;
        for (int viewIndex = 0; const FeatureView& view : views) {
            std::vector<LinearFit> fits =
                fitLogistic(view.problem, certainties / cellSizes.pow(0.75), {1e-5, 1e-4, 3e-4, 1e-3, 3e-3},
                            createObserver(Classifier::Debiased, viewIndex, balancedWeights));
            LinearFit covariates = fitRidge(view.problem, at::cat(indicators, 1), 3e-3);
            // Hardly any image conflicts with several shortcuts at once, so no loss can speak for those that do.
            if (shortcuts.size() > 1) {
                for (LinearFit& fit : fits)
                    fit = equalizeGroups(view.problem, fit, at::cat(indicators, 1), covariates, certainties);
                covariates = {covariates.weights.slice(1, 0, 0), covariates.outOfFold.slice(1, 0, 0)};
            }
            for (const LinearFit& fit : recalibrate(view.problem, fits, covariates, balancedWeights)) {
                candidates.push_back(createCandidate(view, fit, balancedWeights));
                // A loss on few conflicts is noisy, so the narrower view must be clearly better.
                candidates.back().loss *= viewIndex == 0 ? 1 : 1.2;
            }
            ++viewIndex;
        }
        return averageBest(std::move(candidates), 4);
    }

    /// Subtracts from the pooled features what the regions' appearance explains within each class.
    TrainedHead fitWithoutRegions(const ShortcutVector& removed, const ShortcutVector& rebalanced)
    {
        Weights regionWeights = createRegionWeights(removed);
        std::vector<Tensor> rows;
        rows.reserve(m_features.size());
        for (const auto& features : m_features)
            rows.push_back(describeRegions(Layers::evaluating(regionWeights), stackPatches({&features, 1})));
        const Tensor regions = at::cat(rows);
        const Tensor classes = at::one_hot(m_labels, m_data.classCount).to(at::kFloat);
        const Tensor centred = regions - classes.matmul((classes / classes.sum(0).clamp_min(1)).t().matmul(regions));
        const Tensor gram = centred.t().matmul(centred);
        const Tensor coefficients = at::linalg_solve(gram + (0.5 * gram.diag().mean() + 1e-6) * at::eye(gram.size(0)),
                                                     centred.t().matmul(m_pooled - m_pooled.mean(0)));

        const std::vector<FeatureView> views = createViews(m_pooled - regions.matmul(coefficients));
        TrainedHead head = rebalanced.empty() ? fitPlain(Classifier::Debiased, views) : fitDebiased(views, rebalanced);
        head.weights["regionWeight"] = -coefficients.matmul(head.weights.at("weight"));
        head.weights.merge(regionWeights);
        return head;
    }

    /// Gives each class the log-likelihood of the concept's predicted presence.
    TrainedHead fitShortcutHead(const FeatureView& view) const
    {
        const Tensor presence = at::one_hot(select(m_data.drawnShortcut->groups.imageGroups), 2).to(at::kFloat);
        const Tensor counts = presence.t().matmul(at::one_hot(m_labels, m_data.classCount).to(at::kFloat)) + 0.5;
        const LinearFit fit = fitRidge(view.problem, presence.matmul((counts / counts.sum(0)).log()), 3e-4);
        return averageBest({createCandidate(view, fit, m_populationWeights)}, 1);
    }

    bool isMisledBy(const Shortcut& shortcut, const Tensor& logits) const
    {
        std::vector<int> predictions(m_data.labels.size(), notPredicted);
        std::vector<int> aligned;
        std::vector<int> conflicting;
        for (std::size_t row = 0; const int predicted : toInts(logits.argmax(1))) {
            const int image = m_indices[row++];
            predictions[image] = predicted;
            (shortcut.groups.isConflicting(image, m_data.labels[image]) ? conflicting : aligned).push_back(image);
        }
        const Estimate accuracy = estimateAccuracy(m_data, predictions, conflicting);
        return accuracy.clusterCount >= minTrainConflictCount &&
               accuracy.getUpperBound() < estimateAccuracy(m_data, predictions, aligned).fraction - 0.03;
    }

    const MethodContext& m_context;
    const TrainingData& m_data;
    const std::vector<int>& m_indices;
    const FeatureList& m_features;
    bool m_plots;
    Random m_random;
    Tensor m_pooled;
    Tensor m_labels;
    Tensor m_populationWeights;
};

} // namespace

TrainedHeads trainHeads(const MethodContext& context, const std::vector<int>& indices, const FeatureList& features,
                        bool plots)
{
    const at::NoGradGuard noGradients;
    return HeadTrainer(context, indices, features, plots).train();
}

} // namespace biaslens
