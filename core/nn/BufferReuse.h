#pragma once

namespace biaslens {

/// While one of these lives, large CPU tensors reuse the memory of earlier ones. Each training step asks for the same
/// sizes, and the system would otherwise map and clear those pages anew each time.
class BufferReuse {
public:
    BufferReuse();
    ~BufferReuse();
    BufferReuse(const BufferReuse&) = delete;
    BufferReuse& operator=(const BufferReuse&) = delete;

    /// Gives back what is not in use, before other work that needs much memory.
    static void releaseIdle();
};

} // namespace biaslens
