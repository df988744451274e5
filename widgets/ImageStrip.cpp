#include "widgets/ImageStrip.h"

#include <QPainter>

namespace biaslens {

ImageStrip::ImageStrip(int imageHeight, QWidget* parent) : QWidget(parent)
{
    setFixedHeight(imageHeight);
    setMinimumWidth(imageHeight);
}

void ImageStrip::setImages(const QList<QImage>& images)
{
    m_images = images;
    update();
}

void ImageStrip::paintEvent(QPaintEvent*)
{
    constexpr int spacing = 4;
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int left = 0; const QImage& image : m_images) {
        const QSize size = image.size().scaled(std::min(width(), 3 * height() / 2), height(), Qt::KeepAspectRatio);
        if (left + size.width() > width())
            break;
        painter.drawImage(QRect({left, (height() - size.height()) / 2}, size), image);
        left += size.width() + spacing;
    }
}

} // namespace biaslens
