#pragma once

#include "core/concepts/ConceptTeacher.h"
#include "core/domain/Shortcut.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// An empty `name` restores the default. Throws UserError if `conceptName` names no concept, or `name` is another
/// shortcut's or contains a comma.
void renameConcept(const Study& study, const QString& conceptName, const QString& name, const Progress& progress);

/// Teaches the study a concept by examples. Images are indices into the data set. Any thread may use it.
class ConceptLesson {
public:
    /// Throws UserError if the study has not been searched for concepts.
    ConceptLesson(Study study, const Progress& progress);

    /// The images that `learn` takes feedback on, ascending.
    const std::vector<int>& getImages() const { return m_images; }
    const RunSettings& getSettings() const { return m_settings; }

    /// Evaluated, but without an id. Throws UserError without a box, or for an image that is not in `getImages`.
    Shortcut learn(ConceptFeedback feedback) const;

    /// Adds the result of `learn` to the study's concepts, and returns its id.
    std::string save(Shortcut shortcut, const QString& name) const;

private:
    Study m_study;
    RunSettings m_settings;
    std::vector<int> m_images;
    std::unique_ptr<ConceptTeacher> m_teacher;
};

} // namespace biaslens
