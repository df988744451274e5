#include "core/workflow/Predict.h"

#include "core/dataset/Table.h"
#include "core/imageio/ImageOps.h"
#include "core/import/NewImages.h"
#include "core/workflow/OutOfDistribution.h"

#include <QFileInfo>

#include <ranges>

namespace biaslens {

PredictionReport predictToTable(const Study& study, Classifier classifier, const DataSource& source,
                                const QString& tablePath, const Progress& progress)
{
    const Predictor& predictor = study.getPredictor(classifier);
    const ModelSpec& spec = study.model().spec;
    for (const QString& input : {source.path, study.project->path()})
        if (QFileInfo::exists(tablePath) && QFileInfo(tablePath) == QFileInfo(input))
            throw UserError(QObject::tr("The predictions would replace %1. Choose another name.").arg(input));

    Table table{QStringList{"file", "predicted"} + study.dataset->classes + QStringList{"out_of_distribution"}};
    const DistributionCheck distribution(study, progress);
    int outOfDistributionCount = 0;
    const auto classify = [&](const std::vector<NewImage>& images) {
        const auto image = [&](int i) { return images[i].pixels; };
        const auto scores =
            predictor.predict(toPixels(static_cast<int>(images.size()), image, spec.imageSize, spec.channels));
        const std::vector<bool> outliers = distribution.findOutliers(images | std::views::transform(&NewImage::pixels) |
                                                                     std::ranges::to<std::vector>());
        outOfDistributionCount += static_cast<int>(std::ranges::count(outliers, true));
        for (std::size_t i = 0; i < images.size(); ++i) {
            QStringList row{images[i].name, study.dataset->classes[findMostLikelyClass(scores[i])]};
            for (const float score : scores[i])
                row += QString::number(score, 'f', 6);
            table.rows.push_back(row << (outliers[i] ? "1" : "0"));
        }
    };
    const auto skipped = decodeNewImages(*study.dataset, source, classify, progress);
    writeTable(tablePath, table);
    return {static_cast<int>(table.rows.size()), skipped, outOfDistributionCount};
}

} // namespace biaslens
