#include "core/report/AuditText.h"

#include "core/audit/ClinicalMetrics.h"
#include "core/audit/ErrorContrasts.h"
#include "core/audit/Plausibility.h"
#include "core/common/Format.h"
#include "core/report/RunText.h"
#include "core/report/ShortcutText.h"

#include <ranges>

namespace biaslens {
namespace {

constexpr int maxDescribedShortcutCount = 3;

std::vector<std::string> listReliedIds(const Audit& audit)
{
    return audit.shortcuts | std::views::filter(&ShortcutAudit::isReliedOn) |
           std::views::transform(&ShortcutAudit::id) | std::ranges::to<std::vector>();
}

QString describeAuditedImages(const Audit& audit)
{
    const ScoredImages& images = audit.images;
    QStringList sentences{QObject::tr("Accuracy: %1. Images: %2 (%3).")
                              .arg(formatEstimate(estimateAuditAccuracy(images)), formatCount(images.getRowCount()),
                                   getAuditSplitName(audit.split))};
    if (images.getRowCount() < audit.availableImageCount)
        sentences += QObject::tr("They are a random sample of %1.").arg(formatCount(audit.availableImageCount));
    if (audit.split == AuditSplit::All ||
        (audit.split == AuditSplit::Validation && audit.request.type != PredictorType::Classifier))
        sentences += QObject::tr("A model makes few errors on its own training images, so any of those among them "
                                 "shrink the error gaps.");
    if (!audit.unmatchedRows.empty())
        sentences += QObject::tr("Unmatched rows: %1.").arg(formatCount(std::ssize(audit.unmatchedRows)));
    return sentences.join(' ');
}

QString describeReliance(const Dataset& dataset, const Audit& audit, const ShortcutAudit& shortcut)
{
    QStringList sentences;
    if (shortcut.isObserved()) {
        const ErrorContrast& contrast = shortcut.contrasts.front();
        sentences +=
            QObject::tr("The model misclassifies %1 of the “%2” images in the group “%3”, and %4 of the others.")
                .arg(formatPercent(contrast.inside.fraction), dataset.classes[contrast.label],
                     shortcut.partition.names[contrast.group], formatPercent(contrast.outside.fraction));
    }
    if (!shortcut.editorId.empty())
        sentences += QObject::tr("It matches %1.").arg(getShortcutPhrase(shortcut.editorId, audit.conceptNames));
    else if (shortcut.effect.isMeasured())
        sentences += (shortcut.isEditIndirect
                          ? QObject::tr("Imitating another group's colour, texture or fixed marks changes %1 of its "
                                        "predictions, and a control edit %2.")
                          : QObject::tr("Editing it changes %1 of the predictions, and a control edit %2."))
                         .arg(formatPercent(shortcut.effect.edit.flipRate.fraction),
                              formatPercent(shortcut.effect.control.flipRate.fraction));
    return QObject::tr("%1: %2").arg(getShortcutName(shortcut.id, audit.conceptNames), sentences.join(' '));
}

QStringList describeProbes(const Audit& audit)
{
    QStringList sensitivities;
    for (const auto& [probe, effect] : audit.probes)
        if (effect.isSignificant && probe != Probe::BackgroundOnly) // hiding the object should change the prediction
            sensitivities += QObject::tr("%1 %2 (control %3)")
                                 .arg(getProbeName(probe), formatPercent(effect.edit.flipRate.fraction),
                                      formatPercent(effect.control.flipRate.fraction));
    QStringList sentences;
    if (!sensitivities.isEmpty())
        sentences += QObject::tr("Standard edits that change its predictions: %1.").arg(sensitivities.join("; "));
    if (const auto background = audit.probes.find(Probe::BackgroundOnly); background != audit.probes.end())
        sentences += QObject::tr("With the masked object hidden, its accuracy goes from %1 to %2. What remains comes "
                                 "from the background or the object's outline.")
                         .arg(formatPercent(background->second.originalAccuracy),
                              formatPercent(background->second.edit.accuracy));
    return sentences;
}

} // namespace

QString getPredictorName(const AuditRequest& request, const AuditList& audits)
{
    if (request.type == PredictorType::Classifier)
        return QObject::tr("%1 classifier").arg(getClassifierName(request.classifier));
    const QString name = request.path.section('/', -1);
    const bool isAmbiguous = std::ranges::any_of(audits, [&](const auto& other) {
        return other->request.path != request.path && other->request.path.section('/', -1) == name;
    });
    return isAmbiguous ? request.path.section('/', -2) : name;
}

QString getProbeName(Probe probe)
{
    return std::array{QObject::tr("Crop"),        QObject::tr("Masked border"),  QObject::tr("Greyscale"),
                      QObject::tr("Stain shift"), QObject::tr("Blur"),           QObject::tr("JPEG compression"),
                      QObject::tr("Object only"), QObject::tr("Background only")}
        .at(static_cast<std::size_t>(probe));
}

QString getAuditSplitName(AuditSplit split)
{
    return std::array{QObject::tr("automatic"), QObject::tr("test set"), QObject::tr("held-out set"),
                      QObject::tr("all splits")}
        .at(static_cast<std::size_t>(split));
}

QString getAuditHeadline(const Audit& audit)
{
    const std::vector<std::string> ids = listReliedIds(audit);
    const bool isTested = std::ranges::any_of(audit.shortcuts, [](const ShortcutAudit& shortcut) {
        return !shortcut.contrasts.empty() || shortcut.effect.isMeasured();
    });
    const QString finding = !ids.empty()
                                ? QObject::tr("Relies on %1").arg(getShortcutPhrase(ids.front(), audit.conceptNames))
                            : isTested ? QObject::tr("No reliance on a known shortcut found")
                                       : QObject::tr("Too few images to test for reliance");
    const Plausibility plausibility = checkPlausibility(audit.images);
    if (!plausibility.permutation.empty())
        return QObject::tr("The classes look permuted") + ". " + finding;
    return plausibility.isNearChance ? QObject::tr("Accuracy is near chance") + ". " + finding : finding;
}

QStringList listAuditWarnings(const Dataset& dataset, const Audit& audit)
{
    const Plausibility plausibility = checkPlausibility(audit.images);
    const QString accuracy = formatEstimate(plausibility.balancedAccuracy);
    const bool isImported = audit.request.type != PredictorType::Classifier;
    if (!plausibility.permutation.empty()) {
        QStringList replacements;
        for (int predicted = 0; const int label : plausibility.permutation)
            if (const int current = predicted++; label != current)
                replacements += dataset.classes[current] + " → " + dataset.classes[label];
        return {QObject::tr("The classes look permuted: balanced accuracy is %1, but would be %2 with %3.")
                    .arg(accuracy, formatPercent(plausibility.permutedAccuracy), replacements.mid(0, 10).join(", ")) +
                (isImported ? ' ' + QObject::tr("Check the order of the classes (--classes).") : QString())};
    }
    if (!plausibility.isNearChance)
        return {};
    QStringList sentences{QObject::tr("Balanced accuracy is %1, not clearly above chance (%2).")
                              .arg(accuracy, formatPercent(plausibility.chance))};
    if (isImported)
        sentences += QObject::tr("Check the preprocessing and the classes before you trust a finding.");
    if (!listReliedIds(audit).empty())
        sentences += QObject::tr("Reliance on a shortcut can cause this too.");
    return {sentences.join(' ')};
}

QStringList describeAudit(const Dataset& dataset, const Audit& audit)
{
    QStringList paragraphs = listAuditWarnings(dataset, audit) << describeAuditedImages(audit);
    std::vector<std::string> ids;
    std::map<std::string, std::vector<std::string>> confoundedIds;
    for (const ShortcutAudit& shortcut : audit.shortcuts | std::views::filter(&ShortcutAudit::isReliedOn)) {
        (shortcut.isConfounded() ? confoundedIds[shortcut.confounderId] : ids).push_back(shortcut.id);
        if (!shortcut.isConfounded() && ids.size() <= maxDescribedShortcutCount)
            paragraphs += describeReliance(dataset, audit, shortcut);
    }
    if (ids.size() > maxDescribedShortcutCount)
        paragraphs +=
            QObject::tr("It also responds to %1.")
                .arg(listShortcutPhrases({ids.begin() + maxDescribedShortcutCount, ids.end()}, audit.conceptNames));
    for (const auto& [confounderId, confounded] : confoundedIds)
        paragraphs += QObject::tr("Its errors also follow %1, but not once %2 is held constant.")
                          .arg(listShortcutPhrases(confounded, audit.conceptNames),
                               getShortcutPhrase(confounderId, audit.conceptNames));
    if (ids.empty())
        paragraphs += QObject::tr("Its errors follow no known shortcut or column. Groups of fewer than %1 images of a "
                                  "class were not compared.")
                          .arg(minContrastSize);
    paragraphs += describeProbes(audit);
    if (!audit.slices.empty())
        paragraphs += QObject::tr("Failing slices that no known shortcut explains: %1.").arg(audit.slices.size());
    return paragraphs;
}

QString describePositiveClass(const Dataset& dataset)
{
    const QString& name = dataset.classes[findPositiveClass(dataset)];
    return name == dataset.positiveClass
               ? QObject::tr("“%1” counts as positive.").arg(name)
               : QObject::tr("“%1” counts as positive, which is a guess from the class names.").arg(name);
}

QString describeOutOfDistribution(int imageCount)
{
    return imageCount == 0 ? QString()
                           : QObject::tr("Images unlike the training set: %1. The column out_of_distribution marks "
                                         "them; do not trust their predictions.")
                                 .arg(formatCount(imageCount));
}

} // namespace biaslens
