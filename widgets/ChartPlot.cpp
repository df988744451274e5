#include "widgets/ChartPlot.h"

#include "core/common/Format.h"
#include "widgets/Style.h"

#include <qcustomplot.h>

namespace biaslens {
namespace {

QSharedPointer<QCPAxisTicker> createPercentTicker(double maxValue)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int tick = 0; tick <= 4; ++tick)
        ticker->addTick(maxValue * tick / 4, formatPercent(maxValue * tick / 4));
    return ticker;
}

} // namespace

ChartPlot::ChartPlot(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setMinimumSize(180, 130);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setIconSize(14, 10);
    m_plot->legend->setRowSpacing(0);
    m_plot->legend->setFont(font());
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignRight | Qt::AlignBottom);
    rebuild();
}

void ChartPlot::setChart(Chart chart)
{
    m_chart = std::move(chart);
    setAccessibleName(m_chart.yLabel.isEmpty() ? m_chart.xLabel : m_chart.yLabel);
    rebuild();
}

void ChartPlot::setMarker(std::optional<QPointF> point)
{
    m_marker = point;
    rebuild();
}

void ChartPlot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

void ChartPlot::addBars()
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int position = 0; const QString& category : m_chart.categories)
        ticker->addTick(position++, fontMetrics().elidedText(category, Qt::ElideRight, 160));
    m_plot->yAxis->setTicker(ticker);
    m_plot->yAxis->setRange(-0.6, static_cast<double>(m_chart.categories.size()) - 0.4);
    const double thickness = 0.8 / static_cast<double>(std::max<std::size_t>(1, m_chart.series.size()));
    for (int position = 0; const Chart::Series& series : m_chart.series) {
        auto* bars = new QCPBars(m_plot->yAxis, m_plot->xAxis);
        bars->setName(series.name);
        bars->setPen(Qt::NoPen);
        bars->setBrush(series.colour);
        bars->setWidth(thickness);
        for (const QPointF& point : series.points)
            bars->addData(point.y() - 0.4 + (position + 0.5) * thickness, point.x());
        ++position;
    }
}

void ChartPlot::addLines()
{
    m_plot->yAxis->setTicker(createPercentTicker(1));
    m_plot->yAxis->setRange(-0.04, 1.04);
    const auto addCurve = [this](const QList<QPointF>& points, const QPen& pen) {
        auto* curve = new QCPCurve(m_plot->xAxis, m_plot->yAxis);
        curve->setPen(pen);
        for (const QPointF& point : points)
            curve->addData(point.x(), point.y());
        return curve;
    };
    for (const Chart::Series& series : m_chart.series) {
        QCPCurve* curve = addCurve(series.points, QPen(series.colour, 2, series.dotted ? Qt::DotLine : Qt::SolidLine));
        curve->setName(series.name);
        if (series.dotted)
            curve->removeFromLegend();
        else if (series.points.size() <= 10)
            curve->setScatterStyle({QCPScatterStyle::ssDisc, 5});
    }
    if (m_marker) {
        QCPCurve* marker = addCurve({*m_marker}, QPen(palette().color(QPalette::Text), 2));
        marker->setScatterStyle({QCPScatterStyle::ssCircle, 10});
        marker->removeFromLegend();
    }
}

void ChartPlot::rebuild()
{
    const bool hasBars = m_chart.kind == Chart::Kind::Bars;
    double maxValue = 1;
    for (const Chart::Series& series : m_chart.series)
        for (const QPointF& point : series.points)
            maxValue = std::max(maxValue, point.x());
    m_plot->clearPlottables();
    m_plot->xAxis->setTicker(createPercentTicker(maxValue));
    m_plot->xAxis->setRange(hasBars ? 0 : -0.03 * maxValue, 1.06 * maxValue);
    m_plot->xAxis->setLabel(m_chart.xLabel);
    m_plot->yAxis->setLabel(m_chart.yLabel);
    m_plot->yAxis->setRangeReversed(hasBars);
    m_plot->yAxis->grid()->setVisible(!hasBars);
    if (hasBars)
        addBars();
    else
        addLines();

    const QColor text = palette().color(QPalette::Text);
    QColor legendBackground = palette().color(QPalette::Base);
    legendBackground.setAlphaF(0.75F);
    m_plot->setBackground(palette().base());
    m_plot->legend->setVisible(m_plot->legend->itemCount() > 1);
    m_plot->legend->setBrush(legendBackground);
    m_plot->legend->setTextColor(text);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(quietTextColour(palette()));
        axis->setTickPen(quietTextColour(palette()));
        axis->setSubTicks(false);
        axis->setTickLabelColor(text);
        axis->setLabelColor(text);
        axis->grid()->setPen(blend(palette().color(QPalette::Base), text, 0.08F));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace biaslens
