#include "core/report/TrainingText.h"

#include "core/common/Format.h"
#include "core/report/ShortcutText.h"

namespace biaslens {
namespace {

const ClassifierSpec* findDebiasedSpec(const ModelSpec& spec)
{
    const auto found = spec.classifiers.find(getKey(Classifier::Debiased));
    return found == spec.classifiers.end() ? nullptr : &found->second;
}

QString describeAugmentation(Symmetry symmetry)
{
    QStringList changes;
    if (symmetry.mirror)
        changes += QObject::tr("mirrored");
    changes += symmetry.turn ? QObject::tr("turned") : QObject::tr("tilted");
    changes += QObject::tr("shifted");
    return QLocale().createSeparatedList(changes);
}

} // namespace

QString explainChoice(const Run& run)
{
    const QString targets = listTargetPhrases(run);
    const QString ordinary = QObject::tr("New images get the ordinary classifier, since %1.");
    switch (run.snapshot.summary.choice.reason) {
    case ChoiceReason::OnlyClassifier:
        return run.getChosenClassifier() == Classifier::Ordinary
                   ? QObject::tr("New images get the ordinary classifier, since this method trains no other.")
                   : QObject::tr("New images get the debiased classifier, since this method trains no ordinary one.");
    case ChoiceReason::Requested:
        return QObject::tr("New images get the debiased classifier, as asked for.");
    case ChoiceReason::Gain:
        return QObject::tr("New images get the debiased classifier, since the held-out images show that the label can "
                           "be told without %1.")
            .arg(targets);
    case ChoiceReason::NoStrongShortcut:
        return ordinary.arg(run.targetIds.empty()
                                ? QObject::tr("the earlier version that trained this run took no shortcut for strong")
                                : QObject::tr("no shortcut is strong"));
    case ChoiceReason::TooFewConflicts:
        return ordinary.arg(QObject::tr("too few images go against %1 to show that the label can be told without it. "
                                        "If you know that it is no true sign, call it a bias (--bias)")
                                .arg(targets));
    case ChoiceReason::Inseparable:
        return ordinary.arg(QObject::tr("the held-out images that go against %1 do not show that the label can be told "
                                        "without it. It may be a true sign, and those images mislabelled")
                                .arg(targets));
    case ChoiceReason::NoGain:
        return ordinary.arg(
            QObject::tr(
                "the debiased one is not better on the held-out images that go against %1, or not in balanced accuracy")
                .arg(targets));
    case ChoiceReason::Unfinished:
        break;
    }
    return run.snapshot.model && run.snapshot.model->predictors.contains(Classifier::Ordinary)
               ? ordinary.arg(QObject::tr("training ended before the two could be compared"))
               : QObject::tr("This run has no classifier for new images yet.");
}

QString describeDebiasing(const Run& run)
{
    const Model& model = *run.snapshot.model;
    if (!model.predictors.contains(Classifier::Debiased))
        return {};
    const ClassifierSpec* spec = findDebiasedSpec(model.spec);
    if (!spec)
        return QObject::tr("The debiased classifier was trained against the bias that this method learned by itself.");
    const QString targets = listTargetPhrases(run);
    if (spec->removesRegions)
        return QObject::tr(
                   "The debiased classifier was trained against %1. Where rebalancing would not help, what a region's "
                   "appearance explains is subtracted from the features.")
            .arg(targets);
    if (!spec->removal.isActive())
        return QObject::tr("The debiased classifier was trained against %1, by giving more weight to the images that "
                           "go against it.")
            .arg(targets);
    QStringList edits;
    for (const auto& [isUsed, name] : {std::pair(spec->removal.grey, QObject::tr("turned grey")),
                                       {spec->removal.lighting, QObject::tr("evened out in brightness and contrast")},
                                       {spec->removal.blur, QObject::tr("slightly blurred")},
                                       {spec->removal.mask, QObject::tr("partly masked")}})
        if (isUsed)
            edits += name;
    return QObject::tr("The debiased classifier was trained against %1, and sees every image %2.")
        .arg(targets, QLocale().createSeparatedList(edits));
}

QString describeSetUp(const Snapshot& snapshot)
{
    const ModelSpec& spec = snapshot.model->spec;
    const TrainingSummary& summary = snapshot.summary;
    QStringList sentences{QObject::tr("Method %1 (%2) at %3 × %3 pixels, on the %4.")
                              .arg(QString::fromStdString(spec.method), QString::fromStdString(spec.network),
                                   QString::number(spec.imageSize), summary.usedCuda ? "GPU" : "CPU")};
    if (summary.bestEpoch > 0)
        sentences +=
            QObject::tr("It kept the weights of epoch %1, which had the lowest held-out loss.").arg(summary.bestEpoch);
    if (summary.headImageCount > 0)
        sentences +=
            (summary.classifierSteps > 0
                 ? QObject::tr("Linear classifiers on the backbone's features of %1 images joined the networks.")
                 : QObject::tr(
                       "The classifiers are linear in the backbone's features, and were cross-validated on %1 images."))
                .arg(formatCount(summary.headImageCount));
    const ClassifierSpec* debiased = findDebiasedSpec(spec);
    if (debiased && summary.classifierSteps > 0) {
        const SignalShape& shape = debiased->networks.front();
        sentences += QObject::tr("The classifiers learned at %1 × %1 from %2 images, for %3 steps.")
                         .arg(QString::number(shape.imageSize), describeAugmentation(shape.symmetry),
                              formatCount(summary.classifierSteps));
    }
    if (debiased && summary.residualSteps > 0)
        sentences += (debiased->networks.size() > 1
                          ? QObject::tr("Two larger networks then joined the debiased one, for %1 steps.")
                          : QObject::tr("Two larger networks then joined the ordinary one, for %1 steps."))
                         .arg(formatCount(summary.residualSteps));
    return sentences.join(' ');
}

QString describeRegionPictures(const Shortcut& shortcut, const ConceptNames& names)
{
    return (shortcut.detector->type == ConceptType::Object
                ? QObject::tr("The pictures remove %1, or add a real one from another image.")
                : QObject::tr(
                      "The pictures replace %1, or put it behind the subject, with texture from another image."))
        .arg(getShortcutPhrase(shortcut.id, names));
}

QString describePictures(const CounterfactualEditor& editor, const Shortcut* shortcut, const ConceptNames& names)
{
    if (shortcut != nullptr && shortcut->hasRegion())
        return describeRegionPictures(*shortcut, names);
    const std::array attributeNames{QObject::tr("colour or brightness"), QObject::tr("sharpness or noise"),
                                    QObject::tr("what lies at a fixed place")};
    QStringList attributes;
    for (const TransformType type : editor.listTransforms())
        attributes += attributeNames.at(std::to_underlying(type));
    if (attributes.isEmpty())
        return QObject::tr("The pictures change the bias that this method learned by itself.");
    const QString changed = QLocale().createSeparatedList(attributes);
    if (!shortcut)
        return QObject::tr("The pictures change %1.").arg(changed);
    const QString phrase = getShortcutPhrase(shortcut->id, names);
    if (!shortcut->isRemovable())
        return QObject::tr("The pictures show %1 only as far as it differs in %2.").arg(phrase, changed);
    return std::array{QObject::tr("The pictures change %1, which was not found to be a shortcut."),
                      QObject::tr("The pictures change %1, a possible shortcut."),
                      QObject::tr("The pictures change %1, a strong shortcut.")}
        .at(std::to_underlying(shortcut->evidence.verdict))
        .arg(phrase);
}

} // namespace biaslens
