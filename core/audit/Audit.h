#pragma once

#include "core/domain/Classifier.h"
#include "core/domain/Concept.h"
#include "core/domain/Estimate.h"

#include <QStringList>

#include <memory>

namespace biaslens {

// The enumerations are stored in project files by number.

enum class PredictorType { Classifier = 0, Model = 1, Table = 2 };
enum class AuditSplit { Auto = 0, Test = 1, Validation = 2, All = 3 };
enum class ScoreType { Auto = 0, Logits = 1, Probabilities = 2 };
/// The standard edits that every model is tested with.
enum class Probe { Crop = 0, Border = 1, Grey = 2, Stain = 3, Blur = 4, Jpeg = 5, ObjectOnly = 6, BackgroundOnly = 7 };

/// What to audit. Empty and zero values are read from the model or the table, or get a default.
struct AuditRequest {
    PredictorType type = PredictorType::Classifier;
    Classifier classifier = Classifier::Ordinary;
    QString path; ///< of the model or the table
    QString preprocessing;
    int inputSize = 0;
    QStringList classes; ///< the class of each output or score column, in order
    ScoreType scoreType = ScoreType::Auto;
    AuditSplit split = AuditSplit::Auto;
    int maxImageCount = 0;
    int editedImageCount = 64;
    int threadCount = 0;

    bool hasSamePredictor(const AuditRequest& other) const
    {
        return type == other.type &&
               (type == PredictorType::Classifier ? classifier == other.classifier : path == other.path);
    }
};

/// A predictor's outputs on the audited images. The vectors are parallel, and an index into them is called a row.
struct ScoredImages {
    int classCount = 0;
    std::vector<int> indices; ///< in the data set, ascending
    std::vector<int> labels;
    std::vector<int> clusterIds;
    std::vector<int> predictions;
    std::vector<Probabilities> probabilities; ///< empty for a table without scores

    int getRowCount() const { return static_cast<int>(indices.size()); }
    bool isError(int row) const { return predictions[row] != labels[row]; }
};

/// The audited images, grouped by a shortcut.
struct Partition {
    static constexpr int unmeasured = -1; ///< the group of a row outside the sample that a concept is measured on

    QStringList names;
    std::vector<int> rowGroups;
};

/// The error rate of some images of one class, against that of its other images.
struct ErrorContrast {
    int label = 0;
    int group = 0;
    Estimate inside;
    Estimate outside;
    double pValue = 1;
    bool isSignificant = false;

    double getDifference() const { return inside.fraction - outside.fraction; }
    double getGap() const { return std::abs(getDifference()); }
};

/// How the predictions respond to an edit.
struct EditResponse {
    Estimate flipRate; ///< the fraction of the images whose predicted class changes
    /// The mean change in the probability of the target class or, for a probe, of the class that was predicted.
    double probabilityChange = 0;
    double accuracy = 0;
};

struct EditEffect {
    EditResponse edit;
    EditResponse control; ///< to an edit of the same magnitude that leaves the shortcut intact
    double originalAccuracy = 0;
    double pValue = 1;
    bool isSignificant = false;

    bool isMeasured() const { return edit.flipRate.imageCount > 0; }
};

struct ShortcutAudit {
    std::string id;
    Partition partition;
    std::vector<ErrorContrast> contrasts; ///< the significant ones first, then by falling gap
    /// A shortcut with a larger gap, within whose groups this one's significant gaps vanish. Empty if there is none.
    std::string confounderId;
    EditEffect effect; ///< over all targets
    /// By the class whose typical shortcut the edit draws. For an object, one target adds it and another removes it.
    std::map<int, EditEffect> targetEffects;
    /// For a column that records an object: the concept whose editor gave the effects. Otherwise empty.
    std::string editorId;
    /// The editor only imitates the appearance of a column's or a source's groups, so its effect is no evidence by
    /// itself.
    bool isEditIndirect = false;
    /// The user called it real signal, or it resembles a true sign. A model may use it, so that is not reliance.
    bool isSignal = false;

    bool isObserved() const { return !isSignal && !contrasts.empty() && contrasts.front().isSignificant; }
    bool isIntervened() const { return effect.isSignificant && !isEditIndirect; }
    bool isReliedOn() const { return isObserved() || isIntervened(); }
    /// Its only evidence is an error gap that another shortcut explains.
    bool isConfounded() const { return !confounderId.empty() && !isIntervened(); }
    double getErrorGap() const { return contrasts.empty() ? 0 : contrasts.front().getGap(); }
};

/// Similar images of one class with a high error rate.
struct FailingSlice {
    ErrorContrast contrast;
    std::vector<int> rows; ///< ascending
};

struct UnmatchedRow {
    int rowNumber = 0; ///< as a spreadsheet counts it
    QString file;
    QString reason;
};

/// Everything measured about one predictor on one data set.
struct Audit {
    AuditRequest request;
    QString fingerprint;                ///< of the weights; empty for a table
    AuditSplit split = AuditSplit::All; ///< the one that was used
    int availableImageCount = 0;        ///< in that split, before sampling
    QStringList notes;                  ///< on how the model or the table was interpreted
    std::vector<UnmatchedRow> unmatchedRows;
    ScoredImages images;
    std::vector<ShortcutAudit> shortcuts; ///< those relied on first, then by falling error gap
    std::map<Probe, EditEffect> probes;
    std::vector<FailingSlice> slices;
    /// With `featureImageSize`, it identifies the search that the ids of concepts refer to.
    std::string backboneHash;
    int featureImageSize = 0; ///< as in `RunSettings::size`
    ConceptNames conceptNames;
};

using AuditList = std::vector<std::shared_ptr<const Audit>>;

/// The names in JSON.
inline std::string getKey(PredictorType type)
{
    return std::array{"classifier", "model", "predictions"}.at(static_cast<std::size_t>(type));
}

inline std::string getKey(AuditSplit split)
{
    return std::array{"auto", "test", "validation", "all"}.at(static_cast<std::size_t>(split));
}

inline std::string getKey(Probe probe)
{
    return std::array{"crop", "border", "grey", "stain", "blur", "jpeg", "object_only", "background_only"}.at(
        static_cast<std::size_t>(probe));
}

} // namespace biaslens
