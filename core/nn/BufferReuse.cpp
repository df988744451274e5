#include "core/nn/BufferReuse.h"

#include <c10/core/CPUAllocator.h>
#include <c10/core/impl/alloc_cpu.h>

#include <mutex>
#include <unordered_map>

namespace biaslens {
namespace {

class ReusingAllocator final : public c10::Allocator {
public:
    static ReusingAllocator& instance()
    {
        // Never destroyed, since libtorch frees tensors of its own at exit.
        static auto* const allocator = new ReusingAllocator;
        return *allocator;
    }

    c10::DataPtr allocate(std::size_t bytes) override
    {
        const bool small = bytes < 65'536;
        void* data = small ? c10::alloc_cpu(bytes) : take(bytes);
        return {data, data, small ? c10::free_cpu : raw_deleter(), c10::kCPU};
    }
    c10::DeleterFnPtr raw_deleter() const override
    {
        return [](void* data) { instance().giveBack(data); };
    }
    void copy_data(void* to, const void* from, std::size_t bytes) const override { default_copy_data(to, from, bytes); }

    void addUsers(int count)
    {
        const std::scoped_lock lock(m_mutex);
        m_users += count;
        if (m_users > 0)
            return;
        releaseIdle();
        m_peakBytes = 0;
    }

    void releaseIdle()
    {
        const std::scoped_lock lock(m_mutex);
        for (const auto& [bytes, data] : std::exchange(m_idle, {}))
            c10::free_cpu(data);
        m_heldBytes = m_usedBytes;
    }

private:
    ReusingAllocator() { c10::SetCPUAllocator(this, 1); }

    void* take(std::size_t bytes)
    {
        const std::scoped_lock lock(m_mutex);
        void* data = nullptr;
        if (const auto idle = m_idle.extract(bytes)) {
            data = idle.mapped();
        } else {
            // Sizes that do not come again must not pile up.
            if (m_heldBytes > m_peakBytes * 3 / 2 + 64'000'000)
                releaseIdle();
            data = c10::alloc_cpu(bytes);
            m_heldBytes += bytes;
        }
        m_used.emplace(data, bytes);
        m_usedBytes += bytes;
        m_peakBytes = std::max(m_peakBytes, m_usedBytes);
        return data;
    }

    void giveBack(void* data)
    {
        const std::scoped_lock lock(m_mutex);
        const auto used = m_used.extract(data);
        if (!used) {
            c10::free_cpu(data);
            return;
        }
        m_usedBytes -= used.mapped();
        m_idle.emplace(used.mapped(), data);
        if (m_users == 0)
            releaseIdle();
    }

    std::recursive_mutex m_mutex;
    std::unordered_map<void*, std::size_t> m_used;
    std::unordered_multimap<std::size_t, void*> m_idle;
    std::size_t m_usedBytes = 0;
    std::size_t m_heldBytes = 0; ///< used and idle
    std::size_t m_peakBytes = 0;
    int m_users = 0;
};

} // namespace

BufferReuse::BufferReuse()
{
    ReusingAllocator::instance().addUsers(1);
}

BufferReuse::~BufferReuse()
{
    ReusingAllocator::instance().addUsers(-1);
}

void BufferReuse::releaseIdle()
{
    ReusingAllocator::instance().releaseIdle();
}

} // namespace biaslens
