#include "app/session/Worker.h"

namespace biaslens {

Worker::Worker(QObject* parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(-1);
}

Worker::~Worker()
{
    m_pool.waitForDone();
}

void Worker::post(Job job)
{
    m_pool.start([this, job = std::move(job), generation = m_generation.load()] {
        Finish finish;
        try {
            finish = job();
        } catch (...) {
            finish = [this, error = std::current_exception()] { emit failed(error); };
        }
        QMetaObject::invokeMethod(this, [this, generation, finish = std::move(finish)] {
            if (finish && generation == m_generation)
                finish();
        });
    });
}

void Worker::postInstead(Job job)
{
    m_pool.clear();
    post(std::move(job));
}

Progress Worker::cancelledOnDiscard() const
{
    return [this, generation = m_generation.load()](const QString&, qint64, qint64) {
        if (generation != m_generation)
            throw Cancelled();
    };
}

void Worker::discard()
{
    m_pool.clear();
    ++m_generation;
}

} // namespace biaslens
