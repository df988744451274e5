#include "widgets/BoxCanvas.h"

#include <QMouseEvent>
#include <QPainter>

namespace biaslens {

BoxCanvas::BoxCanvas(QWidget* parent) : QWidget(parent)
{
    setCursor(Qt::CrossCursor);
    setMinimumSize(280, 280);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoxCanvas::setImage(const QImage& image, const QList<QRectF>& boxes)
{
    m_image = image;
    m_boxes = boxes;
    m_draggedBox.reset();
    update();
}

QRectF BoxCanvas::getImageRect() const
{
    QRectF target({}, QSizeF(m_image.size()).scaled(size(), Qt::KeepAspectRatio));
    target.moveCenter(QRectF(rect()).center());
    return target;
}

QPointF BoxCanvas::mapToImage(const QPointF& position) const
{
    const QRectF target = getImageRect();
    return {std::clamp((position.x() - target.x()) / target.width(), 0.0, 1.0),
            std::clamp((position.y() - target.y()) / target.height(), 0.0, 1.0)};
}

void BoxCanvas::paintEvent(QPaintEvent*)
{
    if (m_image.isNull())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const QRectF target = getImageRect();
    painter.drawImage(target, m_image);
    const QTransform toWidget =
        QTransform::fromTranslate(target.x(), target.y()).scale(target.width(), target.height());
    for (const QRectF& box : m_draggedBox ? m_boxes + QList{m_draggedBox->normalized()} : m_boxes)
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::yellow, 2)}) {
            painter.setPen(pen);
            painter.drawRect(toWidget.mapRect(box));
        }
}

void BoxCanvas::mousePressEvent(QMouseEvent* event)
{
    if (!m_image.isNull() && event->button() == Qt::LeftButton)
        m_draggedBox = QRectF(mapToImage(event->position()), QSizeF(0, 0));
}

void BoxCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_draggedBox)
        m_draggedBox->setBottomRight(mapToImage(event->position()));
    update();
}

void BoxCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_draggedBox)
        return;
    const QRectF box = QRectF(m_draggedBox->topLeft(), mapToImage(event->position())).normalized();
    m_draggedBox.reset();
    update();
    // A click is not a box.
    if (box.width() >= 0.01 && box.height() >= 0.01) {
        m_boxes += box;
        emit boxDrawn(box);
    }
}

} // namespace biaslens
