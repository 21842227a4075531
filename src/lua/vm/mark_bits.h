#pragma once

#include "lua/vm/objects.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace stillwell::lua {

/// Objects start at multiples of this, and their sizes are rounded up to it.
constexpr std::size_t granule = 8;

/// A bit for each granule of the heap, set for all of every live object. The runs of clear bits are then the free
/// memory, so objects need no header and dead ones cost nothing.
class MarkBits {
public:
    explicit MarkBits(Offset top) : top_(top), words_(top / bytesPerWord + 1) {}

    [[nodiscard]] bool isMarked(Offset offset) const {
        return (words_[offset / bytesPerWord] >> (offset / granule % 64) & 1) != 0;
    }

    void mark(Offset offset, std::size_t size) {
        const std::size_t last = offset + size - 1;
        std::uint64_t bits = allBits << (offset / granule % 64);
        std::size_t word = offset / bytesPerWord;
        for (; word < last / bytesPerWord; ++word) {
            words_[word] |= bits;
            bits = allBits;
        }
        words_[word] |= bits & (allBits >> (63 - last / granule % 64));
    }

    /// The first place from `offset` on that is marked, or is not. The heap's top if there is none.
    [[nodiscard]] Offset next(bool marked, Offset offset) const {
        const std::uint64_t flip = marked ? 0 : allBits;
        std::uint64_t wanted = allBits << (offset / granule % 64);
        for (std::size_t word = offset / bytesPerWord; word < words_.size(); ++word) {
            if (const std::uint64_t found = (words_[word] ^ flip) & wanted; found != 0) {
                return std::min(static_cast<Offset>(word * bytesPerWord + std::countr_zero(found) * granule), top_);
            }
            wanted = allBits;
        }
        return top_;
    }

private:
    static constexpr std::size_t bytesPerWord = 64 * granule;
    static constexpr std::uint64_t allBits = ~std::uint64_t{0};

    Offset top_;
    std::vector<std::uint64_t> words_;
};

} // namespace stillwell::lua
