#include "core/workflow/AuditPredictor.h"

#include "core/audit/OnnxPredictor.h"
#include "core/common/Parallel.h"
#include "core/imageio/ImageOps.h"
#include "core/project/DatasetStore.h"
#include "core/statistics/Folds.h"
#include "core/workflow/StudyDetection.h"

#include <QCryptographicHash>
#include <QFile>

namespace biaslens {
namespace {

QString hashModelFile(const QString& path, const CancellationCheck& checkCancellation)
{
    checkModelFile(path);
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QIODevice::ReadOnly))
        throw UserError(QObject::tr("The model %1 is not a readable file.").arg(path));
    for (QByteArray block; !(block = file.read(1 << 24)).isEmpty(); checkCancellation())
        hash.addData(block);
    return hash.result().toHex();
}

AuditPredictor wrapClassifier(const Study& study, Classifier classifier)
{
    if (!study.isTrained())
        throw UserError(QObject::tr("The project has no trained classifier. Train one, or name a model or a table of "
                                    "predictions."));
    const Predictor* predictor = &study.getPredictor(classifier);
    return {[model = study.run->snapshot.model, predictor](std::span<const cv::Mat> images,
                                                           const CancellationCheck& checkCancellation) {
                checkCancellation();
                return predictor->predict(toPixels(
                    static_cast<int>(images.size()), [&](int i) { return images[i]; }, model->spec.imageSize,
                    model->spec.channels));
            },
            0, getWeightsFingerprint(study)};
}

} // namespace

AuditPredictor loadAuditPredictor(const Study& study, const AuditRequest& request, const Progress& progress,
                                  const QString& expectedFingerprint)
{
    if (request.type == PredictorType::Classifier)
        return wrapClassifier(study, request.classifier);
    const CancellationCheck checkCancellation = [&] { progress(QObject::tr("Loading the model"), 0, 0); };
    const QString fingerprint = hashModelFile(request.path, checkCancellation);
    if (!expectedFingerprint.isEmpty() && fingerprint != expectedFingerprint)
        throw UserError(QObject::tr("%1 has changed since it was audited. Audit it again.").arg(request.path));
    const std::vector<cv::Mat> sample = loadAuditImages(study, sampleByClass(*getTask(study), 16), 0);
    const auto predictor =
        std::make_shared<const OnnxPredictor>(request, study.dataset->classes, sample, checkCancellation);
    return {std::bind_front(&OnnxPredictor::predictImages, predictor), predictor->getPreprocessing().getMinImageSize(),
            fingerprint, predictor->getNotes()};
}

QString getWeightsFingerprint(const Study& study)
{
    return study.run && study.run->outcome != RunOutcome::Unfinished ? QString::number(study.run->seconds, 'f', 3)
                                                                     : QString();
}

std::vector<cv::Mat> loadAuditImages(const Study& study, std::span<const int> indices, int minImageSize)
{
    std::vector<cv::Mat> images = loadCachedImages(*study.project, *study.dataset, indices);
    parallelFor(static_cast<int>(images.size()), [&](int i) {
        if (std::min(images[i].cols, images[i].rows) >= minImageSize)
            return;
        const cv::Mat full = loadFullImage(*study.project, *study.dataset, indices[i]);
        const double scale = static_cast<double>(minImageSize) / std::min(full.cols, full.rows);
        images[i] = convertChannels(downsampleToFit(full, cvCeil(scale * std::max(full.cols, full.rows))),
                                    images[i].channels());
    });
    return images;
}

} // namespace biaslens
