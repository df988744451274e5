#include "core/workflow/ConceptEditing.h"

#include "core/concepts/ConceptDetection.h"
#include "core/project/ConceptStore.h"
#include "core/report/ConceptText.h"
#include "core/statistics/Folds.h"
#include "core/workflow/BackboneFeatures.h"
#include "core/workflow/StudyDetection.h"
#include "core/workflow/StudyFindings.h"

#include <format>

namespace biaslens {
namespace {

/// Names are accepted wherever ids are, in lists with commas.
void checkConceptName(const Detection& detection, const std::string& id, const QString& name)
{
    constexpr int maxNameLength = 60;
    if (name.contains(',') || name.size() > maxNameLength)
        throw UserError(
            QObject::tr("A concept's name may have at most %1 characters, and no comma.").arg(maxNameLength));
    // A concept may share the bare name of a column that records it. That name still selects the column.
    Detection withoutColumns = detection;
    std::erase_if(withoutColumns.shortcuts,
                  [](const auto& shortcut) { return shortcut->kind == ShortcutKind::Column; });
    const auto other = lookUpShortcut(withoutColumns, name);
    if (other && other->id != id)
        throw UserError(QObject::tr("“%1” names another shortcut already. Choose another name.").arg(name));
}

} // namespace

void renameConcept(const Study& study, const QString& conceptName, const QString& name, const Progress& progress)
{
    const RunSettings settings = getStudySettings(study);
    const auto detection = getDetection(study, settings, progress);
    const auto shortcut = findShortcut(*detection, conceptName);
    if (!shortcut->detector)
        throw UserError(QObject::tr("“%1” is not a concept, so it cannot be renamed.").arg(conceptName));
    checkConceptName(*detection, shortcut->id, name.simplified());
    saveConceptName(*study.project, {study.dataset->id, settings}, shortcut->id, name.simplified().toStdString());
    forgetConcepts(study);
}

ConceptLesson::ConceptLesson(Study study, const Progress& progress)
    : m_study(std::move(study)), m_settings(getStudySettings(m_study))
{
    const Findings findings = getFindingsWithoutScores(m_study, progress);
    if (findings.detection->conceptSearch != ConceptSearch::Done)
        throw UserError(describeConceptSearch(findings));
    m_images = selectFeatureSample(*findings.task, getFeatureImageSize(m_study, m_settings));
    m_teacher = std::make_unique<ConceptTeacher>(loadStudyFeatures(m_study, m_settings, m_images, progress));
}

Shortcut ConceptLesson::learn(ConceptFeedback feedback) const
{
    const auto toRow = [this](int& image) {
        const auto found = std::ranges::lower_bound(m_images, image);
        if (found == m_images.end() || *found != image)
            throw UserError(
                QObject::tr("%1 is a test image or outside the sample, so a concept cannot be taught on it.")
                    .arg(m_study.dataset->images.at(image).file));
        image = static_cast<int>(found - m_images.begin());
    };
    std::erase_if(feedback.boxes, [](const ConceptBox& box) {
        return (cv::Rect2d(box.x, box.y, box.width, box.height) & cv::Rect2d(0, 0, 1, 1)).empty();
    });
    if (feedback.boxes.empty())
        throw UserError(QObject::tr("Draw a box around the object in at least one image."));
    std::ranges::for_each(feedback.boxes, toRow, &ConceptBox::image);
    std::ranges::for_each(feedback.accepted, toRow);
    std::ranges::for_each(feedback.rejected, toRow);
    return evaluateConcept(*getTask(m_study), m_images, m_teacher->learn(feedback));
}

std::string ConceptLesson::save(Shortcut shortcut, const QString& name) const
{
    const auto detection = getDetection(m_study, m_settings, ignoreProgress);
    // Discovered concepts are numbered from 1, and there are far fewer than 100.
    const auto taughtCount = std::ranges::count_if(
        detection->shortcuts, [](const auto& other) { return other->detector && other->detector->isTaught; });
    shortcut.id = std::format("{}:{}", getKey(shortcut.detector->type), 101 + taughtCount);
    checkConceptName(*detection, shortcut.id, name.simplified());
    const ConceptKey key(m_study.dataset->id, m_settings);
    saveTaughtConcept(*m_study.project, key, shortcut);
    saveConceptName(*m_study.project, key, shortcut.id, name.simplified().toStdString());
    forgetConcepts(m_study);
    return shortcut.id;
}

} // namespace biaslens
