#pragma once

#include "core/statistics/Folds.h"
#include "core/training/Training.h"

#include <random>

namespace biaslens::test {

/// A small biased set on black. Class 0 is an upright bar and mostly red; class 1 lies flat and is mostly blue.
struct Bars {
    std::vector<int> labels;
    std::vector<int> colours;

    /// Every `conflictEvery`th pair of images wears the other class's colour.
    Bars(int count, int conflictEvery)
    {
        for (int i = 0; i < count; ++i) {
            labels.push_back(i % 2);
            colours.push_back(i / 2 % conflictEvery == 0 ? 1 - i % 2 : i % 2);
        }
    }

    Pixels draw(std::span<const int> indices, int imageSize) const
    {
        Pixels pixels{imageSize, 3};
        pixels.values.resize(indices.size() * pixels.valuesPerImage());
        std::uint8_t* image = pixels.values.data();
        for (const int index : indices) {
            std::mt19937 generator(index);
            const auto start = static_cast<int>(4 + generator() % (imageSize - 12));
            for (int along = 4; along < imageSize - 4; ++along)
                for (int across = start; across < start + 4; ++across) {
                    const int pixel = labels[index] == 0 ? along * imageSize + across : across * imageSize + along;
                    image[3 * pixel + 2 * colours[index]] = 220;
                }
            image += pixels.valuesPerImage();
        }
        return pixels;
    }

    /// The first fifth of the images is for validation.
    Task createTask() const
    {
        Task task{.classCount = 2, .channels = 3, .nativeSize = 28, .labels = labels};
        for (int i = 0; i < std::ssize(labels); ++i) {
            (i < std::ssize(labels) / 5 ? task.validation : task.train).push_back(i);
            task.clusterIds.push_back(i);
        }
        task.folds = assignFolds(task);
        task.load = [this](std::span<const int> indices, int imageSize) { return draw(indices, imageSize); };
        return task;
    }

    /// With the true colours as a strong shortcut.
    TrainingData data(bool isNamed = false) const
    {
        const auto shortcut = std::make_shared<Shortcut>(
            Shortcut{.id = "colour",
                     .cue = Cue::Colour,
                     .probeType = ProbeType::Colour,
                     .groups = {2, colours, {1, 0, 0, 1}},
                     .evidence = {.accuracy = {.fraction = 0.9}, .verdict = Verdict::Strong}});
        return {createTask(), {{shortcut, isNamed}}, shortcut->groups, shortcut};
    }
};

} // namespace biaslens::test
