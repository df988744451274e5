#pragma once

#include "core/domain/BiasGroups.h"
#include "core/domain/Concept.h"
#include "core/domain/RunSettings.h"
#include "core/domain/TrainingObserver.h"

#include <QString>

namespace biaslens {

struct RunSummary {
    qint64 id = 0; ///< counts from 1 within a project
    qint64 datasetId = 0;
    RunSettings settings;
    RunOutcome outcome = RunOutcome::Unfinished;
    QString failure;
    double seconds = 0;
    double imagesPerSecond = 0;
    /// The shortcuts that `Run::groups` come from. Empty for a run of formats 1 to 3, whose groups are its own shortcut
    /// classifier's predictions.
    std::vector<std::string> targetIds;
    std::string drawnId; ///< the shortcut that the run's editor changes; empty if that is not one of the data set's
    ConceptNames conceptNames; ///< read with the run, but not part of it

    bool canResume() const { return outcome != RunOutcome::Finished; }
};

struct Run : RunSummary {
    Snapshot snapshot;
    std::vector<CurvePoint> curves;
    std::shared_ptr<const BiasGroups> groups = std::make_shared<BiasGroups>(); ///< what "balanced" refers to

    Classifier getChosenClassifier() const { return snapshot.summary.choice.classifier; }
};

} // namespace biaslens
