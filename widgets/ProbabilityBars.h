#pragma once

#include "core/views/View.h"

#include <QWidget>

namespace biaslens {

/// What each classifier makes of the original and of the changed image, for the few classes that matter.
class ProbabilityBars : public QWidget {
    Q_OBJECT
public:
    explicit ProbabilityBars(QWidget* parent = nullptr);

    void setPredictionChanges(std::vector<PredictionChange> predictionChanges, const QStringList& classes, int label,
                              int target);
    /// Replaces the classifier's name and colour, for a single imported model.
    void setPredictor(const QString& name, const QColor& colour) { m_predictor = {name, colour}; }
    const std::vector<PredictionChange>& predictionChanges() const { return m_opinions; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<int> classesShown(const PredictionChange& change) const;
    int lineHeight() const { return fontMetrics().height() + 4; }

    std::vector<PredictionChange> m_opinions;
    std::optional<std::pair<QString, QColor>> m_predictor;
    QStringList m_classes;
    int m_label = 0;
    int m_target = 0;
};

} // namespace biaslens
