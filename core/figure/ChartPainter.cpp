#include "core/figure/Painting.h"

#include <QLocale>

#include <numeric>

namespace biaslens {
namespace {

constexpr int hairline = 5;
constexpr int mostInLegend = 12;

struct ChartAxis {
    double low = 0;
    double high = 1;
    double step = 0.25;

    /// Widened to round numbers.
    static ChartAxis over(double low, double high)
    {
        const double rough = std::max(high - low, 1e-9) / 5;
        const double power = std::pow(10, std::floor(std::log10(rough)));
        const double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
        const double start = std::floor(low / step) * step;
        return {start, std::max(std::ceil(high / step - 1e-9) * step, start + step), step};
    }
    double shareOf(double value) const { return (value - low) / (high - low); }
    std::vector<double> ticks() const
    {
        std::vector<double> values;
        for (int tick = 0; tick <= qRound((high - low) / step); ++tick)
            values.push_back(std::round(low / step + tick) * step + 0.0);
        return values;
    }
};

/// Returns its height.
int drawLegend(QPainter& painter, const Chart& chart, const FigureStyle& style, int width)
{
    if (chart.series.size() < 2 || chart.series.size() > mostInLegend)
        return style.text / 2;
    const int size = style.smallText;
    QPoint place;
    for (const Chart::Series& series : chart.series) {
        const int length = std::min(textWidth(series.name, size), width - size);
        if (place.x() > 0 && place.x() + size + length > width)
            place = {0, place.y() + size * 5 / 4};
        const QRect swatch(place + QPoint(0, size / 4), QSize(size, size) * 0.7);
        painter.fillRect(swatch, series.colour);
        if (series.dotted)
            painter.fillRect(swatch.adjusted(10, 10, -10, -10), Qt::white);
        drawFitted(painter, {.smallText = size, .text = size}, {place.x() + size, place.y(), length, size * 5 / 4},
                   Qt::AlignVCenter, series.name);
        place.rx() += 2 * size + length;
    }
    return place.y() + 2 * size;
}

void drawSeries(QPainter& painter, const Chart& chart, const QRectF& area, const std::function<QPointF(QPointF)>& place)
{
    const double slot = area.height() / static_cast<double>(std::max<qsizetype>(1, chart.categories.size()));
    const double thickness = 0.75 * slot / static_cast<double>(chart.series.size());
    // The largest series goes underneath.
    std::vector<int> order(chart.series.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](int index) { return chart.series[index].points.size(); });
    for (const int index : order) {
        const Chart::Series& series = chart.series[index];
        QPolygonF points;
        std::ranges::transform(series.points, std::back_inserter(points), place);
        for (qsizetype i = 0; i < points.size(); ++i) {
            if (chart.kind == Chart::Kind::Bars)
                painter.fillRect(QRectF(area.left(),
                                        area.top() + (series.points[i].y() + 0.125) * slot + index * thickness,
                                        points[i].x() - area.left(), thickness),
                                 series.colour);
        }
        painter.setPen(QPen(series.colour, 2 * hairline, series.dotted ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        if (chart.kind == Chart::Kind::Lines)
            painter.drawPolyline(points);
        painter.setPen(Qt::NoPen);
        painter.setBrush(series.dotted ? QBrush() : series.colour);
        const double radius = chart.kind == Chart::Kind::Points ? area.width() / 220 : 2 * hairline;
        for (const QPointF& point :
             chart.kind == Chart::Kind::Points || (chart.kind == Chart::Kind::Lines && points.size() < 20)
                 ? points
                 : QPolygonF())
            painter.drawEllipse(point, radius, radius);
    }
    painter.setPen(QPen(Qt::black, hairline));
}

} // namespace

void paintChart(QPainter& painter, const Chart& chart, const FigureStyle& style, QSize size)
{
    QPolygonF all;
    for (const Chart::Series& series : chart.series)
        all += series.points;
    const bool bars = chart.kind == Chart::Kind::Bars;
    const ChartAxis across =
        bars ? ChartAxis() : ChartAxis::over(all.boundingRect().left(), all.boundingRect().right());
    const ChartAxis up = ChartAxis::over(all.boundingRect().top(), all.boundingRect().bottom());
    const auto tickText = [](double value) { return QLocale().toString(value, 'g', 4); };
    QStringList sideLabels = chart.categories;
    if (!bars)
        std::ranges::transform(up.ticks(), std::back_inserter(sideLabels), tickText);

    const int line = style.text * 5 / 4;
    const int titleWidth = chart.yLabel.isEmpty() ? 0 : line * 4 / 3;
    int labelWidth = 0;
    for (const QString& label : sideLabels)
        labelWidth = std::max(labelWidth, std::min(textWidth(label, style.text), size.width() * 2 / 5));
    const int left = titleWidth + labelWidth + line / 2;
    painter.translate(left, 0);
    const int top = drawLegend(painter, chart, style, size.width() - left);
    painter.translate(-left, 0);
    const QRect area(QPoint(left, top), QPoint(size.width() - line, size.height() - 3 * line));
    const auto place = [&](QPointF point) {
        return QPointF(area.left() + across.shareOf(point.x()) * area.width(),
                       area.bottom() - up.shareOf(point.y()) * area.height());
    };
    drawSeries(painter, chart, area, place);

    painter.drawPolyline(QPolygon({area.topLeft(), area.bottomLeft(), area.bottomRight()}));
    for (const double tick : across.ticks()) {
        const int x = qRound(place({tick, 0}).x());
        painter.drawLine(x, area.bottom(), x, area.bottom() + line / 4);
        drawFitted(painter, style, {x - 2 * line, area.bottom() + line / 3, 4 * line, line}, Qt::AlignCenter,
                   tickText(tick));
    }
    for (int i = 0; i < sideLabels.size(); ++i) {
        const int y = qRound(bars ? area.top() + (i + 0.5) * area.height() / static_cast<double>(sideLabels.size())
                                  : place({0, up.ticks()[i]}).y());
        painter.drawLine(area.left() - line / 4, y, area.left(), y);
        drawFitted(painter, style, {titleWidth, y - line / 2, labelWidth, line}, Qt::AlignRight | Qt::AlignVCenter,
                   sideLabels[i]);
    }
    drawFitted(painter, style, {area.left(), area.bottom() + 3 * line / 2, area.width(), line}, Qt::AlignCenter,
               chart.xLabel);
    painter.rotate(-90);
    drawFitted(painter, style, {-area.bottom(), 0, area.height(), line}, Qt::AlignCenter, chart.yLabel);
}

} // namespace biaslens
