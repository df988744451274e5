#include "widgets/ScatterMap.h"

#include "widgets/Style.h"
#include "widgets/Thumbnails.h"

#include <QMouseEvent>
#include <QPainter>

namespace biaslens {

ScatterMap::ScatterMap(Thumbnails& thumbnails, QWidget* parent) : QWidget(parent), m_thumbnails(thumbnails)
{
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumSize(200, 160);
    connect(&thumbnails, &Thumbnails::loaded, this, qOverload<>(&QWidget::update));
}

void ScatterMap::setPoints(std::vector<int> images, std::vector<QPointF> points)
{
    m_images = std::move(images);
    m_points = std::move(points);
    m_bounds = QPolygonF(QList<QPointF>(m_points.begin(), m_points.end())).boundingRect().adjusted(0, 0, 1e-9, 1e-9);
    m_hovered = -1;
    m_dots = {};
    update();
}

void ScatterMap::setGroups(std::vector<int> groups, QStringList names)
{
    m_groups = std::move(groups);
    m_names = std::move(names);
    m_dots = {};
    update();
}

void ScatterMap::setNote(const QString& note)
{
    m_note = note;
    setPoints({}, {});
}

QPointF ScatterMap::placeOf(QPointF point) const
{
    const QRectF area = QRectF(rect()).adjusted(8, 8, -8, -8);
    return {area.left() + (point.x() - m_bounds.left()) / m_bounds.width() * area.width(),
            area.bottom() - (point.y() - m_bounds.top()) / m_bounds.height() * area.height()};
}

void ScatterMap::drawDots()
{
    const double ratio = devicePixelRatio();
    m_dots = QImage(size() * ratio, QImage::Format_ARGB32_Premultiplied);
    m_dots.fill(Qt::transparent);
    m_dots.setDevicePixelRatio(ratio);
    m_pointAt.assign(static_cast<std::size_t>(width()) * height(), -1);
    const int side = qRound(ratio * (m_points.size() > 20'000 ? 2 : m_points.size() > 2000 ? 3 : 5));
    for (std::size_t turn = 0; turn < m_points.size(); ++turn) {
        // In a scattered order, or the data's last class would cover the others.
        const std::size_t index = turn * 1'000'003 % m_points.size();
        const QPointF place = placeOf(m_points[index]);
        const QRgb colour = seriesColour(m_groups[m_images[index]]).rgb();
        const QRect dot = QRect((place * ratio).toPoint() - QPoint(side, side) / 2, QSize(side, side)) & m_dots.rect();
        for (int row = dot.top(); row <= dot.bottom(); ++row)
            std::fill_n(reinterpret_cast<QRgb*>(m_dots.scanLine(row)) + dot.left(), dot.width(), colour);
        if (const QPoint pixel = place.toPoint(); rect().contains(pixel))
            m_pointAt[pixel.y() * width() + pixel.x()] = static_cast<int>(index);
    }
}

int ScatterMap::pointNear(QPoint place) const
{
    if (m_pointAt.size() != static_cast<std::size_t>(width()) * height() || m_dots.isNull())
        return -1;
    std::pair<int, int> nearest(INT_MAX, -1);
    const QRect around = QRect(place - QPoint(8, 8), QSize(17, 17)) & rect();
    for (int y = around.top(); y <= around.bottom(); ++y)
        for (int x = around.left(); x <= around.right(); ++x)
            if (const int index = m_pointAt[y * width() + x]; index >= 0)
                nearest = std::min(nearest, {(QPoint(x, y) - place).manhattanLength(), index});
    return nearest.second;
}

void ScatterMap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_points.empty() || m_groups.empty()) {
        painter.setPen(quietTextColour(palette()));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_note);
        return;
    }
    if (m_dots.size() != size() * devicePixelRatio())
        drawDots();
    painter.drawImage(0, 0, m_dots);
    const int line = fontMetrics().height();
    for (int group = 0; group < m_names.size() && m_names.size() <= 12; ++group) {
        const QRect entry(6, 4 + group * line, line + fontMetrics().horizontalAdvance(m_names[group]) + 4, line);
        painter.fillRect(entry, palette().base());
        painter.fillRect(entry.x(), entry.y() + 3, line - 6, line - 6, seriesColour(group));
        painter.drawText(entry.adjusted(line, 0, 0, 0), Qt::AlignVCenter, m_names[group]);
    }
    painter.drawPolygon(m_lasso);
    if (m_hovered < 0 || !m_lasso.isEmpty())
        return;
    const QPointF place = placeOf(m_points[m_hovered]);
    const QString& name = m_names[m_groups[m_images[m_hovered]]];
    QRect card(0, 0, std::max(Thumbnails::side, fontMetrics().horizontalAdvance(name)) + 8,
               Thumbnails::side + line + 8);
    card.moveTopLeft({qRound(place.x()) + (place.x() > width() / 2.0 ? -card.width() - 10 : 10),
                      qRound(place.y()) + (place.y() > height() / 2.0 ? -card.height() - 10 : 10)});
    painter.drawEllipse(place, 5, 5);
    painter.setBrush(palette().window());
    painter.drawRect(card);
    painter.drawPixmap(card.topLeft() + QPoint(4, 4), m_thumbnails.get(m_images[m_hovered]));
    painter.drawText(card.adjusted(4, 0, 0, -2), Qt::AlignBottom, name);
}

void ScatterMap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        m_lasso += event->pos();
    m_hovered = pointNear(event->pos());
    update();
}

void ScatterMap::mouseReleaseEvent(QMouseEvent* event)
{
    // Filling the outline once is far quicker than testing each point against it.
    QImage inside(size(), QImage::Format_Grayscale8);
    inside.fill(0);
    QPainter painter(&inside);
    painter.setBrush(Qt::white);
    painter.setPen(Qt::NoPen);
    painter.drawPolygon(m_lasso, Qt::WindingFill);
    painter.end();
    std::vector<int> images;
    for (std::size_t i = 0; i < m_points.size(); ++i)
        if (const QPoint place = placeOf(m_points[i]).toPoint();
            rect().contains(place) && inside.constScanLine(place.y())[place.x()] > 0)
            images.push_back(m_images[i]);
    if (const int clicked = pointNear(event->pos()); m_lasso.size() < 3 && clicked >= 0)
        images = {m_images[clicked]};
    m_lasso.clear();
    update();
    if (!images.empty())
        emit lassoed(images);
}

void ScatterMap::leaveEvent(QEvent*)
{
    m_hovered = -1;
    update();
}

} // namespace biaslens
