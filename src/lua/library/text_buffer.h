#pragma once

#include "lua/vm/heap.h"

#include <array>
#include <memory>
#include <string_view>

namespace stillwell::lua {

/// Text that is being built for a script. Short text needs no allocation, and long text is held to the heap's limit.
class TextBuffer {
public:
    explicit TextBuffer(Heap& heap) : heap_(heap) {}
    TextBuffer(const TextBuffer&) = delete;
    TextBuffer& operator=(const TextBuffer&) = delete;
    ~TextBuffer() { heap_.bytesOutside -= large_ ? capacity_ : 0; }

    /// Gives the place of `count` more bytes.
    char* extend(std::size_t count) {
        if (count > capacity_ - size_) [[unlikely]] {
            grow(size_ + count);
        }
        size_ += count;
        return data_ + size_ - count;
    }
    void append(char c) { *extend(1) = c; }
    void append(std::size_t count, char c) { std::fill_n(extend(count), count, c); }
    void append(std::string_view text) { text.copy(extend(text.size()), text.size()); }

    [[nodiscard]] std::string_view text() const { return {data_, size_}; }

private:
    void grow(std::size_t needed) {
        const std::size_t added = needed + needed / 2 - (large_ ? capacity_ : 0);
        heap_.checkFits(heap_.bytesOutside + added);
        heap_.meter.chargeBytes(2 * needed);
        auto larger = std::make_unique_for_overwrite<char[]>(needed + needed / 2);
        heap_.bytesOutside += added;
        capacity_ = needed + needed / 2;
        text().copy(larger.get(), size_);
        large_ = std::move(larger);
        data_ = large_.get();
    }

    Heap& heap_;
    std::array<char, 256> small_;
    std::unique_ptr<char[]> large_;
    char* data_ = small_.data();
    std::size_t size_ = 0;
    std::size_t capacity_ = small_.size();
};

} // namespace stillwell::lua
