#include "core/workflow/ModelExport.h"

#include "core/common/Files.h"
#include "core/common/UserError.h"
#include "core/onnx/OnnxFile.h"
#include "core/project/ImageJson.h"

namespace biaslens {

void exportModel(const Study& study, Classifier classifier, const QString& path)
{
    const Predictor& predictor = study.getPredictor(classifier);
    if (!path.endsWith(".onnx", Qt::CaseInsensitive))
        throw UserError(QObject::tr("The name %1 must end in .onnx.").arg(path));
    const Dataset& dataset = *study.dataset;
    const ModelSpec& spec = study.model().spec;
    std::map<std::string, std::string> facts{{"classes", Json(dataset.classes).dump()},
                                             {"classifier", getKey(classifier)},
                                             {"method", spec.method},
                                             {"size", std::to_string(spec.imageSize)},
                                             {"input", std::string("float32, N x C x H x W, from 0 to 1, ") +
                                                           (spec.channels == 3 ? "RGB" : "grey") +
                                                           ". Pass whole images of any size: the model resizes them."},
                                             {"output", "The probability of each class, in the order of 'classes'."},
                                             {"notice", "Made with BiasLens, a research tool. Not a medical device."}};
    if (spec.hasHeads())
        facts["backbone_sha256"] = study.run->settings.backboneHash;
    if (dataset.range.high > dataset.range.low)
        facts["intensity_range"] = Json({dataset.range.low, dataset.range.high}).dump();
    if (dataset.range.depthRanges.size() > 1)
        facts["intensity_range_by_bit_depth"] = Json(dataset.range.depthRanges).dump();
    if (!dataset.source.reading.channels.empty())
        facts["channels"] = Json(dataset.source.reading.channels).dump();
    if (dataset.source.reading.ownWindow)
        facts["dicom"] =
            "Apply each file's own window first; for NIfTI, scale each volume from its lowest to its highest value.";
    writeFile(path, onnxFile(predictor.exportGraph(), spec, facts));
}

} // namespace biaslens
