#pragma once

#include "core/common/Memo.h"
#include "core/common/Progress.h"
#include "core/dataset/Dataset.h"
#include "core/domain/Shortcut.h"
#include "core/project/RunStore.h"
#include "core/training/Training.h"
#include "core/views/ViewRenderer.h"

namespace biaslens {

/// A project with one of its data sets and, once there is one, a run on it. Immutable and cheap to copy, so it can be
/// passed to any thread.
struct Study {
    std::shared_ptr<Project> project;
    std::shared_ptr<const Dataset> dataset;
    std::shared_ptr<const Run> run;
    std::shared_ptr<Memo> memo = std::make_shared<Memo>();
    /// Set by `selectShortcut`, to draw another shortcut than the run's own.
    std::shared_ptr<const Shortcut> selectedShortcut;
    std::shared_ptr<const CounterfactualEditor> selectedEditor;
    std::string backboneRequest = RunSettings().backbone; ///< for the findings of a study without a run

    bool isTrained() const { return run && run->snapshot.model; }
    const Model& model() const { return *run->snapshot.model; }
    /// Null if the study cannot draw.
    std::shared_ptr<const CounterfactualEditor> getEditor() const;
    bool canDraw() const { return getEditor() != nullptr; }
    /// Empty if the pictures change a bias that the run learned by itself.
    std::string getDrawnId() const { return selectedShortcut ? selectedShortcut->id : run->drawnId; }
    /// Whether the pictures remove and add a region, and so have no neutral point.
    bool drawsRegion() const
    {
        return run && parseConceptId(getDrawnId()).value_or(ConceptType::Source) != ConceptType::Source;
    }
    /// Why a trained study cannot draw.
    QString noDecoderNote() const;
    /// Throws UserError without an editor.
    ViewRenderer renderer() const;
    /// Throws UserError, naming the run's classifiers, if it lacks this one.
    const Predictor& getPredictor(Classifier classifier) const;
    /// Makes this the data set and run that the project opens with.
    void remember() const;
};

/// Imports into a new or an existing project. An error leaves no new file behind.
Study importStudy(const QString& projectPath, const DataSource& source, const Progress& progress);

/// As the project was last left.
Study reopenStudy(const QString& projectPath);

Study createStudyForRun(const std::shared_ptr<Project>& project, Run run);

/// The same study, whose reports and figures may print the values of `columnNames`. See `approveColumns`.
Study discloseColumns(Study study, const QStringList& columnNames, const Progress& progress);

} // namespace biaslens
