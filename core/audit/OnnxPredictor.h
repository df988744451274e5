#pragma once

#include "core/audit/ScoreMapping.h"
#include "core/common/UserError.h"
#include "core/domain/Predictor.h"
#include "core/onnx/OnnxPreprocessing.h"

namespace biaslens {

/// The model needs a setting that neither it nor the request provides.
class ModelSettingsError : public UserError {
public:
    using UserError::UserError;
};

/// An imported ONNX model, with its preprocessing, as a predictor of the project's classes.
class OnnxPredictor final : public Predictor {
public:
    /// `sampleImages`, from several classes, show whether the outputs are logits. Throws UserError.
    OnnxPredictor(const AuditRequest& request, const QStringList& classes, std::span<const cv::Mat> sampleImages,
                  const CancellationCheck& checkCancellation);

    std::vector<Probabilities> predict(const Pixels& images) const override;
    /// Takes 8-bit images of any size, so that they are resized only once.
    std::vector<Probabilities> predictImages(std::span<const cv::Mat> images,
                                             const CancellationCheck& checkCancellation) const;
    OperatorGraph exportGraph() const override;

    const Preprocessing& getPreprocessing() const { return m_preprocessing; }
    /// Sentences on how the model is run.
    const QStringList& getNotes() const { return m_notes; }

private:
    std::vector<std::vector<float>> computeOutputs(std::span<const cv::Mat> images,
                                                   const CancellationCheck& checkCancellation) const;
    ScoreMapping createMapping(const AuditRequest& request, const QStringList& classes,
                               std::span<const cv::Mat> sampleImages, const CancellationCheck& checkCancellation);

    OnnxSession m_session;
    ModelDeclaration m_declaration;
    Preprocessing m_preprocessing;
    QStringList m_notes;
    ScoreMapping m_mapping;
};

} // namespace biaslens
