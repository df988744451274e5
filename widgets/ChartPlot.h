#pragma once

#include "core/figure/Figure.h"

#include <QWidget>

class QCustomPlot;

namespace biaslens {

/// A figure's chart of lines or bars on screen, in the window's palette. Its values are fractions, shown as
/// percentages.
class ChartPlot : public QWidget {
    Q_OBJECT
public:
    explicit ChartPlot(QWidget* parent = nullptr);

    void setChart(Chart chart);
    const Chart& getChart() const { return m_chart; }
    /// Circles a point of a line chart.
    void setMarker(std::optional<QPointF> point);

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    void addBars();
    void addLines();

    QCustomPlot* m_plot;
    Chart m_chart;
    std::optional<QPointF> m_marker;
};

} // namespace biaslens
