#include "core/report/RunDecisions.h"

namespace biaslens {

Json listDecisions(const Run& run, const Findings& findings)
{
    const TrainingSummary& summary = run.snapshot.summary;
    Json decisions{{"classifier", getKey(summary.choice.classifier)},
                   {"reason", getKey(summary.choice.reason)},
                   {"device", summary.usedCuda ? "cuda" : "cpu"}};
    if (summary.bestEpoch > 0)
        decisions["best_epoch"] = summary.bestEpoch;
    if (!run.snapshot.model || run.settings.method != "compact")
        return decisions;

    const ModelSpec& spec = run.snapshot.model->spec;
    const TargetShortcut& target = findings.targets.front();
    QStringList transforms;
    for (const TransformType type : spec.editor.transforms)
        transforms += QString::fromStdString(getKey(type));
    decisions.update({{"cue", getKey(spec.editor.probe.type)},
                      {"looks", transforms.join(',')},
                      {"shortcut", target.isNamed            ? "named"
                                   : target.needsDebiasing() ? "strong"
                                                             : "weak"},
                      {"shortcut_accuracy", target.shortcut->evidence.accuracy.fraction},
                      {"groups", run.groups->getGroupCount()},
                      {"separation", summary.choice.separation}});
    for (const auto& [classifier, accuracy] : findings.run->conflictingAccuracies)
        decisions.update(
            {{"conflicting", accuracy.imageCount}, {getKey(classifier) + "_on_conflicting", accuracy.fraction}});
    if (!run.snapshot.model->editor)
        decisions.update({{"cue", "concept"}, {"looks", "transplant"}});
    if (spec.hasHeads())
        decisions.update({{"backbone", run.settings.backboneHash}, {"head_images", summary.headImageCount}});
    for (const auto& [key, classifier] : spec.classifiers) {
        if (classifier.removesRegions)
            decisions["edit"] = "regions";
        if (classifier.networks.empty())
            continue;
        const SignalShape& shape = classifier.networks.front();
        decisions.update({{"classifier_size", shape.imageSize},
                          {"mirror", shape.symmetry.mirror ? "yes" : "no"},
                          {"turn", shape.symmetry.turn ? "yes" : "no"},
                          {key + "_steps", summary.classifierSteps}});
        if (classifier.removal.isActive())
            decisions["edit"] = classifier.removal.mask ? "mask" : "filter";
        if (classifier.networks.size() > 1)
            decisions.update(
                {{"larger", key}, {"larger_steps", summary.residualSteps}, {"leftover_bias", summary.residualBias}});
    }
    return decisions;
}

} // namespace biaslens
