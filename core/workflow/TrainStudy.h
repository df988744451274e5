#pragma once

#include "core/workflow/Study.h"

namespace biaslens {

/// Called on the training thread.
struct RunObserver {
    std::function<void(const TrainingProgress&)> progress = [](const TrainingProgress&) {};
    std::function<void(const std::vector<CurvePoint>&)> curves = [](const std::vector<CurvePoint>&) {};
    /// The run as it stands: at its start, then with each snapshot. May be left empty.
    std::function<void(const Study&)> live;
};

/// Throws UserError if the settings name a bias that nothing can be trained against.
TrainingData createTrainingData(const Study& study, const RunSettings& settings, const Progress& progress);

/// The images of a split that a model classifies: all of them, or with a backbone a sample of a large split.
std::vector<int> selectScoredImages(const Study& study, const ModelSpec& spec, Split split);

/// Training ends by request and not by an exception, so this turns the Cancelled that `report` throws into one.
void stopIfCancelled(const std::function<void()>& report, RunControl& control);

/// Adds a run to the project: trains, saves checkpoints on the way, then classifies every image with the weights that
/// were kept. A run that fails or is stopped is saved and returned too. Throws UserError if memory would not do.
Study trainStudy(const Study& study, const RunSettings& settings, const RunObserver& observer,
                 const RunControl& control);

/// Goes on with the study's run where it was cut off. On the same CPU and threads, it ends with the weights that it
/// would have had. A finished run is returned as it is.
Study resumeStudy(const Study& study, const RunObserver& observer, const RunControl& control);

} // namespace biaslens
