#include "core/training/Training.h"

#include "core/counterfactual/AttributeEditor.h"
#include "core/counterfactual/EditorFitting.h"
#include "core/domain/Message.h"
#include "core/nn/TrainingLoop.h"
#include "core/training/Methods.h"

namespace biaslens {

void checkSettings(const RunSettings& settings)
{
    findMethod(settings.method);
    chooseDevice(settings.device);
    if (settings.network != "auto" && settings.network != "mlp" && settings.network != "resnet")
        throw std::invalid_argument(Message::tr("The network must be auto, mlp or resnet."));
    if (settings.hasUserDecisions() && settings.method != "compact")
        throw std::invalid_argument(
            Message::tr("Only the method compact can be told what is bias and what is signal."));
    if (settings.size != 0 && (settings.size < minWorkingSize || settings.size > maxWorkingSize))
        throw std::invalid_argument(Message::tr("The working size must be between 28 and 256 pixels."));
}

std::int64_t estimateMemory(const TrainingData& data, const RunSettings& settings)
{
    return findMethod(settings.method).memory(data, settings);
}

std::shared_ptr<const CounterfactualEditor> trainEditor(const Task& task, const Shortcut& shortcut, int imageSize,
                                                        const std::function<void()>& progress)
{
    const TrainingObserver observer{.progress = [&](const TrainingProgress&) { progress(); }};
    const RunControl control;
    TrainingLoop loop(observer, control);
    Random random(0, at::kCPU);
    FittedEditor editor = fitEditor({task, at::kCPU, random, loop}, shortcut, imageSize);
    return createAttributeEditor(editor.spec, {imageSize, task.channels},
                                 std::make_shared<const Weights>(std::move(editor.weights)));
}

TrainingResult train(const TrainingData& data, const RunSettings& settings, const TrainingObserver& observer,
                     const RunControl& control)
{
    checkSettings(settings);
    setThreadCount(settings.threads);
    const at::Device device = chooseDevice(settings.device);
    Random random(settings.seed, device);
    TrainingLoop loop(observer, control);
    const auto method = findMethod(settings.method).create({{data, device, random, loop}, data, settings});
    loop.setSnapshotSource([&] { return method->current(); });

    TrainingResult result;
    try {
        method->train();
        result = {.outcome = RunOutcome::Finished, .best = method->best()};
    } catch (const TrainingStopped&) {
        result = {.outcome = RunOutcome::Stopped, .best = method->best()};
    } catch (const c10::OutOfMemoryError&) {
        result = {RunOutcome::Failed,
                  Message::tr("The GPU's memory is too small for this run. Close other programs that use it, choose a "
                              "smaller working size, or choose the device cpu."),
                  loop.lastCheckpoint()};
    } catch (const c10::Error& error) {
        result = {RunOutcome::Failed, error.what_without_backtrace(), loop.lastCheckpoint()};
    } catch (const std::exception& error) {
        result = {RunOutcome::Failed, error.what(), loop.lastCheckpoint()};
    }
    result.imagesPerSecond = loop.imagesPerSecond();
    return result;
}

} // namespace biaslens
