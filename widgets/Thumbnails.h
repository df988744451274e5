#pragma once

#include <QCache>
#include <QPixmap>
#include <QSet>
#include <QThreadPool>

namespace biaslens {

/// Small pictures by number, loaded in the background, the most recently wanted first.
class Thumbnails : public QObject {
    Q_OBJECT
public:
    static constexpr int side = 64;

    explicit Thumbnails(QObject* parent = nullptr);
    ~Thumbnails() override;

    /// `load` runs on another thread.
    void setSource(std::function<QImage(int)> load);

    /// Never waits: gives a blank until `loaded` has been emitted.
    QPixmap get(int image);

signals:
    void loaded();

private:
    std::function<QImage(int)> m_load;
    QCache<int, QPixmap> m_cache{3000};
    QSet<int> m_pending;
    QPixmap m_blank;
    int m_source = 0;
    int m_requests = 0;
    QThreadPool m_pool;
};

} // namespace biaslens
