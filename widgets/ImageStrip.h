#pragma once

#include <QImage>
#include <QWidget>

namespace biaslens {

/// A row of images that fills its width. Those that do not fit are left out.
class ImageStrip : public QWidget {
    Q_OBJECT

public:
    explicit ImageStrip(int imageHeight, QWidget* parent = nullptr);

    void setImages(const QList<QImage>& images);
    const QList<QImage>& getImages() const { return m_images; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<QImage> m_images;
};

} // namespace biaslens
