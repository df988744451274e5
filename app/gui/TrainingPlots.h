#pragma once

#include "core/training/Training.h"

#include <QWidget>

namespace biaslens {

class CurvePlot;

/// A run's curves, sorted into balanced accuracy, plain accuracy and loss.
class TrainingPlots : public QWidget {
    Q_OBJECT
public:
    explicit TrainingPlots(QWidget* parent = nullptr);

    void reset(int classCount, const QString& balancedLabel);
    void replace(const std::vector<CurvePoint>& points);
    void add(const std::vector<CurvePoint>& points);

private:
    std::map<std::string, CurvePlot*> m_plots;
};

} // namespace biaslens
