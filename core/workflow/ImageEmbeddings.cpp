#include "core/workflow/ImageEmbeddings.h"

#include "core/audit/AppearanceFeatures.h"
#include "core/project/DatasetStore.h"
#include "core/workflow/BackboneFeatures.h"

#include <opencv2/core.hpp>

#include <ranges>

namespace biaslens {

int getAppearanceSize(const Dataset& dataset)
{
    const QSize size = dataset.images[dataset.images.size() / 2].size;
    return std::clamp(std::min(size.width(), size.height()), 16, 64);
}

cv::Mat1f loadAppearanceFeatures(const Study& study, std::span<const int> indices, const Progress& progress)
{
    cv::Mat1f features;
    for (const auto chunk : indices | std::views::chunk(256)) {
        progress(QObject::tr("Comparing images"), features.rows, std::ssize(indices));
        features.push_back(cv::Mat(computeAppearanceFeatures(loadCachedImages(*study.project, *study.dataset, chunk),
                                                             getAppearanceSize(*study.dataset))));
    }
    return features;
}

cv::Mat1f stackEmbeddings(const std::vector<Latent>& embeddings)
{
    cv::Mat1f rows;
    for (const Latent& embedding : embeddings)
        rows.push_back(cv::Mat(cv::Mat(embedding).reshape(1, 1) / (cv::norm(embedding) + 1e-12)));
    return rows;
}

cv::Mat1f loadBackboneEmbeddings(const Study& study, std::span<const int> indices, const Progress& progress)
{
    cv::Mat1f rows;
    // In chunks, since the patch features that come with an embedding are a hundred times as large.
    for (const auto chunk : indices | std::views::chunk(256))
        rows.push_back(cv::Mat(
            stackEmbeddings(getBackboneEmbeddings(study, chunk, [&](const QString& activity, qint64 done, qint64) {
                progress(activity, rows.rows + done, std::ssize(indices));
            }))));
    return rows;
}

cv::Mat1f embedStudyImages(const Study& study, std::span<const int> indices, bool usesBackbone,
                           const Progress& progress)
{
    const auto scaleToUnitVariance = [](const cv::Mat1f& rows) {
        cv::Mat1f mean;
        cv::reduce(rows, mean, 0, cv::REDUCE_AVG);
        const cv::Mat1f centred = rows - cv::repeat(mean, rows.rows, 1);
        return cv::Mat1f(centred * (std::sqrt(rows.rows) / (cv::norm(centred) + 1e-12)));
    };
    const cv::Mat1f appearance = loadAppearanceFeatures(study, indices, progress);
    cv::Mat1f joined = scaleToUnitVariance(standardizeColumns(appearance, appearance));
    if (const cv::Mat1f embeddings = usesBackbone ? loadBackboneEmbeddings(study, indices, progress) : cv::Mat1f();
        !embeddings.empty())
        cv::hconcat(joined.clone(), scaleToUnitVariance(embeddings), joined);
    return joined;
}

} // namespace biaslens
