#include "core/workflow/ImportedScores.h"

#include "core/dataset/Clusters.h"
#include "core/report/AuditText.h"
#include "core/workflow/Audits.h"

namespace biaslens {

std::vector<ImportedScores> loadImportedScores(const Study& study)
{
    const Dataset& dataset = *study.dataset;
    const AuditList audits = loadAudits(study);
    std::vector<ImportedScores> imported;
    for (const auto& audit : audits) {
        if (audit->request.type == PredictorType::Classifier)
            continue;
        const ScoredImages& images = audit->images;
        ImportedScores predictor{getPredictorName(audit->request, audits),
                                 std::vector<Probabilities>(dataset.images.size()), !images.probabilities.empty()};
        for (int row = 0; row < images.getRowCount(); ++row) {
            if (dataset.images[images.indices[row]].split != Split::Test)
                continue;
            Probabilities& scores = predictor.scores[images.indices[row]];
            scores = predictor.hasProbabilities ? images.probabilities[row] : Probabilities(images.classCount);
            // A table's own class may follow another threshold than its scores' maximum, and decides.
            if (!predictor.hasProbabilities || findMostLikelyClass(scores) != images.predictions[row]) {
                predictor.hasProbabilities = false;
                scores.assign(images.classCount, 0);
                scores[images.predictions[row]] = 1;
            }
        }
        predictor.accuracy =
            estimateScoreAccuracy(dataset, computeClusterIds(dataset), predictor.scores, images.indices);
        if (predictor.accuracy.imageCount > 0)
            imported.push_back(std::move(predictor));
    }
    return imported;
}

} // namespace biaslens
