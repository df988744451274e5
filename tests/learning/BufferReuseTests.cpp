#include "core/nn/BufferReuse.h"
#include "core/nn/Tensors.h"

#include <gtest/gtest.h>

#include <future>

namespace biaslens::test {
namespace {

constexpr std::int64_t largeCount = 1 << 18;

TEST(BufferReuse, AFreedBufferIsReturnedWithoutBeingCleared)
{
    // Above glibc's largest mmap threshold, so that a buffer from the system would be zeroed.
    constexpr std::int64_t count = 10'000'000;
    const BufferReuse reuse;
    const void* address = at::full({count}, 7.0).data_ptr();
    const Tensor second = at::empty({count});
    EXPECT_EQ(second.data_ptr(), address);
    EXPECT_EQ(second[count / 2].item<float>(), 7);
}

TEST(BufferReuse, ATensorOutlivesTheScopeAndAReleaseOfIdleBuffers)
{
    Tensor survivor;
    {
        const BufferReuse reuse;
        survivor = at::full({largeCount}, 3.0);
        BufferReuse::releaseIdle();
        at::zeros({largeCount});
    }
    at::zeros({largeCount});
    EXPECT_TRUE(survivor.eq(3).all().item<bool>());
}

TEST(BufferReuse, LiveTensorsNeverShareMemoryOnAnyThread)
{
    const BufferReuse reuse;
    const auto allocateAndCheck = [](int seed) {
        std::vector<Tensor> live(8);
        std::vector<int> values(live.size());
        Random random(seed, at::kCPU);
        for (int value = 1000 * seed; const int slot : random.hostIntegers(300, std::ssize(live))) {
            if (live[slot].defined() && !live[slot].eq(values[slot]).all().item<bool>())
                return false;
            values[slot] = ++value;
            live[slot] = at::full({largeCount >> (slot % 3)}, static_cast<double>(value));
        }
        return true;
    };
    auto other = std::async(std::launch::async, allocateAndCheck, 1);
    EXPECT_TRUE(allocateAndCheck(2));
    EXPECT_TRUE(other.get());
}

} // namespace
} // namespace biaslens::test
