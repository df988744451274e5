#include "widgets/CurvePlot.h"

#include "core/common/Format.h"
#include "widgets/Style.h"

#include <qcustomplot.h>

namespace biaslens {

CurvePlot::CurvePlot(const QString& title, Scale scale, QWidget* parent)
    : QWidget(parent), m_scale(scale), m_title(headingLabel(title)), m_plot(new QCustomPlot),
      m_chanceLine(new QCPItemStraightLine(m_plot)), m_chanceLabel(new QCPItemText(m_plot))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addWidget(m_plot, 1);
    setAccessibleName(title);
    setMinimumSize(220, 200);

    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->setPlottingHint(QCP::phFastPolylines);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->xAxis->setLabel(tr("Epoch"));
    if (scale == Scale::Logarithmic) {
        m_plot->yAxis->setScaleType(QCPAxis::stLogarithmic);
        m_plot->yAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
        m_plot->yAxis->setNumberFormat("g");
    }

    // The legend goes under the plot, where it hides no curve.
    auto* below = new QCPLayoutGrid;
    m_plot->plotLayout()->addElement(1, 0, below);
    m_plot->plotLayout()->setRowStretchFactor(1, 0.001);
    m_plot->plotLayout()->setRowSpacing(0);
    below->setMinimumSize(0, 3 * fontMetrics().height() + 8);
    below->addElement(0, 0, m_plot->legend);
    // An empty legend has no width, and would squeeze the plot above it.
    below->addElement(0, 1, new QCPLayoutElement(m_plot));
    below->setColumnStretchFactor(1, 0.001);
    m_plot->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    m_plot->legend->setWrap(2);
    m_plot->legend->setRowSpacing(0);
    m_plot->legend->setMargins({12, 0, 0, 0});
    m_plot->legend->setIconSize(14, 10);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->legend->setVisible(true);

    m_chanceLabel->setText(tr("chance"));
    m_chanceLabel->setPositionAlignment(Qt::AlignRight | Qt::AlignTop);
    m_chanceLabel->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
    setChance(0);
    followPalette();

    m_redrawTimer.setSingleShot(true);
    m_redrawTimer.setInterval(300);
    connect(&m_redrawTimer, &QTimer::timeout, this, &CurvePlot::redraw);
    connect(m_plot, &QCustomPlot::mouseWheel, this, [this] { m_zoomed = true; });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, [this] {
        m_zoomed = false;
        redraw();
    });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) {
        m_zoomed = m_zoomed || event->buttons() != Qt::NoButton;
        const double epoch = m_plot->xAxis->pixelToCoord(event->position().x());
        QToolTip::showText(event->globalPosition().toPoint(), valuesAt(epoch), m_plot);
    });
}

void CurvePlot::add(const QString& name, const QColor& colour, bool validation, double epoch, double value)
{
    if (m_scale == Scale::Share || value > 0)
        graphFor(name, colour, validation)->addData(epoch, m_scale == Scale::Share ? 100 * value : value);
    if (!m_redrawTimer.isActive())
        m_redrawTimer.start();
}

void CurvePlot::setTitle(const QString& title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

void CurvePlot::clear()
{
    m_plot->clearGraphs();
    m_graphs.clear();
    m_zoomed = false;
    redraw();
}

void CurvePlot::setChance(double share)
{
    m_chanceLine->point1->setCoords(0, 100 * share);
    m_chanceLine->point2->setCoords(1, 100 * share);
    m_chanceLabel->position->setCoords(0.99, 100 * share);
    m_chanceLine->setVisible(share > 0);
    m_chanceLabel->setVisible(share > 0);
    redraw();
}

QString CurvePlot::valuesAt(double epoch) const
{
    QStringList lines;
    for (const auto& [key, graph] : m_graphs) {
        const auto distance = [&](const QCPGraphData& point) { return std::abs(point.key - epoch); };
        const QCPGraphData& nearest =
            *std::ranges::min_element(graph->data()->constBegin(), graph->data()->constEnd(), {}, distance);
        lines +=
            tr("%1, %2, epoch %3: %4")
                .arg(key.first, key.second ? tr("held out") : tr("training"), QLocale().toString(nearest.key, 'g', 3),
                     m_scale == Scale::Share ? formatPercent(nearest.value / 100, 1)
                                             : QLocale().toString(nearest.value, 'g', 4));
    }
    return lines.join('\n');
}

void CurvePlot::showEvent(QShowEvent*)
{
    redraw();
}

void CurvePlot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        followPalette();
        redraw();
    }
}

QCPGraph* CurvePlot::graphFor(const QString& name, const QColor& colour, bool validation)
{
    QCPGraph*& graph = m_graphs[{name, validation}];
    if (graph)
        return graph;
    graph = m_plot->addGraph();
    graph->setName(name);
    // QCustomPlot would draw a width of exactly 1 as one device pixel, also on a dense screen.
    graph->setPen(QPen(colour, validation ? 2 : 1.01));
    if (validation)
        graph->setScatterStyle({QCPScatterStyle::ssDisc, 4});
    if (!m_graphs.contains({name, !validation}))
        graph->addToLegend();
    return graph;
}

void CurvePlot::followPalette()
{
    const QColor text = palette().color(QPalette::Text);
    const QColor quiet = quietTextColour(palette());
    m_plot->setBackground(palette().base());
    m_plot->legend->setTextColor(text);
    m_plot->legend->setFont(font());
    m_chanceLine->setPen(QPen(quiet, 1, Qt::DashLine));
    m_chanceLabel->setColor(quiet);
    m_chanceLabel->setFont(font());
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(quiet);
        axis->setTickPen(quiet);
        axis->setSubTicks(false);
        axis->setTickLabelColor(text);
        axis->setLabelColor(text);
        axis->grid()->setPen(blend(palette().color(QPalette::Base), text, 0.08F));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

void CurvePlot::redraw()
{
    if (!isVisible())
        return;
    if (!m_zoomed) {
        m_plot->xAxis->setRange(0, 1);
        m_plot->yAxis->setRange(0.01, 100);
        m_plot->rescaleAxes();
        m_plot->xAxis->setRange(0, std::max(1.0, 1.02 * m_plot->xAxis->range().upper));
        const QCPRange values = m_plot->yAxis->range();
        m_plot->yAxis->setRange(m_scale == Scale::Share ? QCPRange(0, 102)
                                                        : QCPRange(values.lower / 1.5, values.upper * 1.5));
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace biaslens
