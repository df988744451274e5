#pragma once

#include "core/domain/RunSettings.h"
#include "core/domain/TrainingData.h"
#include "core/domain/TrainingObserver.h"
#include "core/nn/Tensors.h"

namespace biaslens {

class TrainingLoop;

/// What any optimisation on a task's images needs.
struct TaskContext {
    const Task& task;
    at::Device device;
    Random& random;
    TrainingLoop& loop;
};

struct MethodContext : TaskContext {
    const TrainingData& data; ///< the same object as `task`
    const RunSettings& settings;
};

/// A way of training: one or more stages, each run on the context's loop.
class Method {
public:
    virtual ~Method() = default;

    virtual void train() = 0;
    /// The weights as they are now. Without a model until there is one that can draw.
    virtual Snapshot current() const = 0;
    /// What the run keeps if it ends now.
    virtual Snapshot best() const { return current(); }
};

} // namespace biaslens
