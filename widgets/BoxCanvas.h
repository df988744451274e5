#pragma once

#include <QImage>
#include <QWidget>

namespace biaslens {

/// Shows an image, on which the user drags boxes. Boxes are in fractions of the image's size.
class BoxCanvas : public QWidget {
    Q_OBJECT

public:
    explicit BoxCanvas(QWidget* parent = nullptr);

    void setImage(const QImage& image, const QList<QRectF>& boxes);
    /// Where the image is drawn.
    QRectF getImageRect() const;

signals:
    void boxDrawn(const QRectF& box);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPointF mapToImage(const QPointF& position) const;

    QImage m_image;
    QList<QRectF> m_boxes;
    std::optional<QRectF> m_draggedBox;
};

} // namespace biaslens
