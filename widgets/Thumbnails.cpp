#include "widgets/Thumbnails.h"

#include <QGuiApplication>
#include <QPainter>

namespace biaslens {

Thumbnails::Thumbnails(QObject* parent) : QObject(parent), m_blank(side, side)
{
    m_blank.fill(QColor(128, 128, 128, 40));
    m_pool.setMaxThreadCount(1);
}

Thumbnails::~Thumbnails()
{
    m_pool.clear();
    m_pool.waitForDone();
}

void Thumbnails::setSource(std::function<QImage(int)> load)
{
    m_load = std::move(load);
    ++m_source;
    m_pool.clear();
    m_pending.clear();
    m_cache.clear();
}

QPixmap Thumbnails::get(int image)
{
    if (const QPixmap* cached = m_cache.object(image))
        return *cached;
    if (m_pending.contains(image))
        return m_blank;
    // After a fast scroll, most of the queue has left the screen. What has not is asked for again.
    if (m_pending.size() > 1500) {
        m_pool.clear();
        m_pending.clear();
    }
    m_pending += image;
    const auto job = [this, image, load = m_load, source = m_source, ratio = qGuiApp->devicePixelRatio()] {
        QImage square(QSize(side, side) * ratio, QImage::Format_ARGB32_Premultiplied);
        square.fill(Qt::transparent);
        try {
            const QImage fitted = load(image).scaled(square.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
            QPainter(&square).drawImage(square.rect().center() - fitted.rect().center(), fitted);
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch)
            // It stays blank here; opening the image tells the user why.
        }
        square.setDevicePixelRatio(ratio);
        QMetaObject::invokeMethod(this, [this, image, source, square] {
            if (source != m_source)
                return;
            m_pending.remove(image);
            m_cache.insert(image, new QPixmap(QPixmap::fromImage(square)));
            emit loaded();
        });
    };
    m_pool.start(job, ++m_requests);
    return m_blank;
}

} // namespace biaslens
