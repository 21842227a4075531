#pragma once

#include <cstddef>

namespace stillwell::lua {

/// A range of addresses that never moves. Only the part that is made usable counts as the process's memory.
class Arena {
public:
    /// This and `makeUsable` throw std::bad_alloc when the system refuses.
    explicit Arena(std::size_t capacity);
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena();

    [[nodiscard]] std::byte* data() const { return data_; }
    [[nodiscard]] std::size_t capacity() const { return capacity_; }

    /// Sees to it that the first `size` bytes can be used. Gives memory back if far more than that could.
    void makeUsable(std::size_t size);

private:
    std::size_t capacity_;
    std::byte* data_;
    std::size_t usable_ = 0;
};

} // namespace stillwell::lua
