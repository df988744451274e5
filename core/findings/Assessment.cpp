#include "core/findings/Assessment.h"

#include "core/common/UserError.h"
#include "core/cues/ColumnDetector.h"

namespace biaslens {
namespace {

/// A column's name may contain commas, so the longest run of parts that names a shortcut is taken.
ShortcutList parseShortcutList(const Detection& detection, const std::string& text)
{
    ShortcutList shortcuts;
    for (QStringList parts = QString::fromStdString(text).split(',', Qt::SkipEmptyParts); !parts.isEmpty();) {
        qsizetype count = parts.size();
        while (count > 1 && !lookUpShortcut(detection, parts.first(count).join(',')))
            --count;
        if (const auto shortcut = findShortcut(detection, parts.first(count).join(','));
            !std::ranges::contains(shortcuts, shortcut))
            shortcuts.push_back(shortcut);
        parts.remove(0, count);
    }
    return shortcuts;
}

void selectLeading(Assessment& assessment, const std::shared_ptr<const Shortcut>& leadingCue)
{
    assessment.leading = leadingCue;
    assessment.verdict = leadingCue->evidence.verdict;
    for (const RankedShortcut& entry : assessment.ranking)
        if (!entry.isSignal && entry.shortcut->kind == ShortcutKind::Column && assessment.verdict == Verdict::None &&
            entry.shortcut->evidence.verdict != Verdict::None) {
            assessment.leading = entry.shortcut;
            assessment.verdict = Verdict::Possible;
        }
}

void selectDrawnShortcut(Assessment& assessment)
{
    ShortcutList preferred;
    for (const TargetShortcut& target : assessment.targets)
        preferred.push_back(target.shortcut);
    for (const RankedShortcut& entry : assessment.ranking)
        if (entry.shortcut->kind != ShortcutKind::Column)
            preferred.push_back(entry.shortcut);
    assessment.drawnShortcut = *std::ranges::find_if(preferred, &Shortcut::isDrawable);
}

void findConflicts(Assessment& assessment)
{
    const Task& task = *assessment.task;
    for (const TargetShortcut& target : assessment.targets)
        assessment.groups = assessment.groups.imageGroups.empty()
                                ? target.shortcut->groups
                                : intersectGroups(assessment.groups, target.shortcut->groups);
    assessment.conflictCounts = countConflicts(task, assessment.groups);
    if (std::ranges::none_of(assessment.targets, [](const TargetShortcut& target) {
            return target.isNamed || target.shortcut->evidence.verdict != Verdict::None;
        }))
        return;
    for (int image = 0; image < task.getImageCount(); ++image)
        if (assessment.groups.isConflicting(image, task.labels[image]))
            assessment.conflicting.push_back(image);
    std::ranges::stable_sort(assessment.conflicting, {}, [&](int image) { return assessment.getLabelSupport(image); });
}

DataGap findGap(const Assessment& assessment)
{
    if (assessment.task->getClusterCount() < minClusterCount)
        return DataGap::TooFewClusters;
    if (std::ranges::none_of(assessment.targets, &TargetShortcut::needsDebiasing))
        return DataGap::None;
    if (!assessment.conflictCounts.canTrain())
        return DataGap::TooFewToTrain;
    return assessment.conflictCounts.canValidate() ? DataGap::None : DataGap::TooFewToValidate;
}

} // namespace

std::vector<std::string> Assessment::listTargetIds() const
{
    std::vector<std::string> ids(targets.size());
    std::ranges::transform(targets, ids.begin(), [](const TargetShortcut& target) { return target.shortcut->id; });
    return ids;
}

float Assessment::getLabelSupport(int image) const
{
    float support = 1;
    for (const TargetShortcut& target : targets)
        support = std::min(support, target.shortcut->labelSupport[image]);
    return support;
}

std::shared_ptr<const Shortcut> lookUpShortcut(const Detection& detection, const QString& name)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (const auto& shortcut : detection.shortcuts)
            for (const QString& alias : {QString::fromStdString(shortcut->id),
                                         parseColumnId(shortcut->id).value_or(QString::fromStdString(shortcut->id))})
                if (alias.compare(name.trimmed(), sensitivity) == 0)
                    return shortcut;
    for (const auto& shortcut : detection.shortcuts)
        if (const auto found = detection.conceptNames.find(shortcut->id);
            found != detection.conceptNames.end() &&
            QString::fromStdString(found->second).compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return shortcut;
    return nullptr;
}

std::shared_ptr<const Shortcut> findShortcut(const Detection& detection, const QString& name)
{
    if (auto shortcut = lookUpShortcut(detection, name))
        return shortcut;
    QStringList ids;
    for (const auto& shortcut : detection.shortcuts)
        ids += QString::fromStdString(shortcut->id);
    throw UserError(
        QObject::tr("There is no shortcut “%1”. A column needs at least two values to be one. Choose among: %2.")
            .arg(name, ids.join(", ")));
}

Assessment assessShortcuts(std::shared_ptr<const Task> task, std::shared_ptr<const Detection> detection,
                           const RunSettings& settings)
{
    const ShortcutList biases = parseShortcutList(*detection, settings.bias);
    ShortcutList signal;
    for (const std::string& name : settings.signal) {
        signal.push_back(findShortcut(*detection, QString::fromStdString(name)));
        if (std::ranges::contains(biases, signal.back()))
            throw UserError(
                QObject::tr("“%1” cannot be both a bias and real signal.").arg(QString::fromStdString(name)));
    }
    Assessment assessment{std::move(task), std::move(detection)};
    assessment.ranking = rankShortcuts(*assessment.task, assessment.detection->shortcuts, signal, biases);
    const ShortcutList cues = selectIndependentCues(*assessment.task, assessment.ranking);
    if (cues.empty())
        throw UserError(QObject::tr("Every cue is set aside as real signal or as its echo. Name fewer."));
    for (const auto& shortcut : biases.empty() ? cues : biases)
        assessment.targets.push_back({shortcut, !biases.empty()});
    selectLeading(assessment, cues.front());
    selectDrawnShortcut(assessment);
    findConflicts(assessment);
    assessment.gap = findGap(assessment);
    return assessment;
}

} // namespace biaslens
