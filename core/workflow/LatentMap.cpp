#include "core/workflow/LatentMap.h"

#include "core/common/UserError.h"
#include "core/project/DatasetStore.h"
#include "core/statistics/Folds.h"
#include "core/workflow/TrainStudy.h"

#include <QObject>
#include <opencv2/core.hpp>

namespace biaslens {
namespace {

cv::Mat1f embedded(const Study& study, Branch branch, std::span<const int> images)
{
    cv::Mat1f rows;
    for (const Latent& row : study.model().embedders.at(branch)->embed(
             loadPixels(*study.project, *study.dataset, images, study.model().spec.imageSize)))
        rows.push_back(cv::Mat1f(row).reshape(1, 1));
    return rows;
}

LatentMap makeLatentMap(const Study& study, Branch branch, int count, const Progress& progress)
{
    std::vector<int> scored;
    for (const Split split : {Split::Training, Split::Validation, Split::Test})
        std::ranges::copy(selectScoredImages(study, study.model().spec, split), std::back_inserter(scored));
    std::ranges::sort(scored);
    const auto spaced = [&](int requested) { return sampleEvenlySpaced(scored, requested); };
    const cv::PCA axes(embedded(study, branch, spaced(1000)), cv::noArray(), cv::PCA::DATA_AS_ROW, 2);

    LatentMap map{spaced(count)};
    for (std::span<const int> rest = map.images; !rest.empty();) {
        progress(QObject::tr("Placing the images"), std::ssize(map.points), std::ssize(map.images));
        const cv::Mat1f places =
            axes.project(embedded(study, branch, rest.first(std::min<std::size_t>(512, rest.size()))));
        for (int row = 0; row < places.rows; ++row)
            map.points.emplace_back(places(row, 0), places(row, 1));
        rest = rest.subspan(places.rows);
    }
    return map;
}

} // namespace

std::shared_ptr<const LatentMap> getLatentMap(const Study& study, Branch branch, int count, const Progress& progress)
{
    if (!study.model().embedders.contains(branch))
        throw UserError(QObject::tr("This run has no network for that map."));
    return study.memo->get<LatentMap>((branch == Branch::Bias ? "bias map " : "signal map ") + std::to_string(count),
                                      study.run->snapshot.model,
                                      [&] { return makeLatentMap(study, branch, count, progress); });
}

} // namespace biaslens
