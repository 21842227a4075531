#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace stillwell::sim {

/// A short list kept inside its owner, so that neither a step nor a copy allocates for it.
template <typename T, std::uint8_t Capacity>
class FixedVector {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }
    [[nodiscard]] bool contains(const T& value) const { return std::find(begin(), end(), value) != end(); }

    T* begin() { return items_.data(); }
    T* end() { return begin() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return begin() + size_; }
    T& back() { return items_[size_ - 1]; }
    [[nodiscard]] const T& back() const { return items_[size_ - 1]; }

    /// False, with nothing added, when the list is full.
    bool push(const T& value) {
        if (full()) {
            return false;
        }
        items_[size_++] = value;
        return true;
    }
    void pop() { --size_; }
    void clear() { size_ = 0; }

    template <typename Predicate>
    void eraseIf(Predicate predicate) {
        size_ = static_cast<std::uint8_t>(std::remove_if(begin(), end(), predicate) - begin());
    }

private:
    std::uint8_t size_ = 0;
    std::array<T, Capacity> items_{};
};

} // namespace stillwell::sim
