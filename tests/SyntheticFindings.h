#pragma once

#include "core/findings/Findings.h"
#include "core/imageio/ImageOps.h"
#include "core/recipes/DemoTissue.h"

#include <QRandomGenerator>
#include <opencv2/imgproc.hpp>

namespace biaslens::test {

/// A data set that needs no project.
struct InMemoryData {
    Dataset dataset{.channels = 3};
    std::vector<cv::Mat> images;

    void add(const cv::Mat& image, ImageRecord record)
    {
        record.size = record.size.isValid() ? record.size : QSize(image.cols, image.rows);
        record.cachedImageId = std::ssize(images);
        dataset.images.push_back(std::move(record));
        images.push_back(image);
    }

    /// Runs every detector.
    Findings detect(const RunSettings& settings = {}) const
    {
        const auto loadImages = [all = images](std::span<const int> indices) {
            std::vector<cv::Mat> selected(indices.size());
            std::ranges::transform(indices, selected.begin(), [&](int index) { return all[index]; });
            return selected;
        };
        auto task = std::make_shared<Task>(createTask(dataset));
        task->load = [loadImages](std::span<const int> indices, int imageSize) {
            const std::vector<cv::Mat> selected = loadImages(indices);
            return toPixels(static_cast<int>(selected.size()), [&](int i) { return selected[i]; }, imageSize, 3);
        };
        const auto detection = std::make_shared<Detection>(runDetection(dataset, *task, loadImages, ignoreProgress));
        return {assessShortcuts(task, detection, settings), std::make_shared<Dataset>(dataset)};
    }
};

/// Each patient has a random label, a colour, sharpness and tissue of their own, and 1 to `maxImageCount` noisy copies
/// of one tile. A tenth of the patients is for validation.
inline InMemoryData createRandomLabelData(int seed, int patientCount, int maxImageCount)
{
    cv::RNG generator(QRandomGenerator(seed).generate64());
    InMemoryData data{{.classes = {"a", "b"}, .columns = {"site"}, .channels = 3, .patientCount = patientCount}};
    for (int patient = 0; patient < patientCount; ++patient) {
        cv::Mat tile = drawTissueTile(generator.uniform(0, 2) == 1, generator.uniform(0, 2), generator);
        tile += cv::Scalar(generator.uniform(-60, 0), generator.uniform(-60, 0), generator.uniform(-60, 0));
        cv::GaussianBlur(tile, tile, {}, generator.uniform(0.1, 1.2));
        // The first two patients ensure that both classes occur.
        const ImageRecord record{.label = patient < 2 ? patient : generator.uniform(0, 2),
                                 .split = patient % 10 == 5 ? Split::Validation : Split::Training,
                                 .patient = QString::number(patient),
                                 .metadata = {QString::number(generator.uniform(0, 3))}};
        for (int count = generator.uniform(1, maxImageCount + 1); count > 0; --count) {
            cv::Mat noise(tile.size(), CV_16SC3);
            generator.fill(noise, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(4));
            cv::Mat image;
            cv::add(tile, noise, image, cv::noArray(), CV_8U);
            data.add(image, record);
        }
    }
    return data;
}

} // namespace biaslens::test
