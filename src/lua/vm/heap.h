#pragma once

#include "lua/vm/arena.h"
#include "lua/vm/mark_bits.h"
#include "lua/vm/meter.h"
#include "lua/vm/objects.h"

namespace stillwell::lua {

/// A State's memory: one arena that starts with the Root. Copying its bytes copies the State.
///
/// Allocating never collects. It asks the interpreter to, through the meter, at the next call or loop.
class Heap : public Objects {
public:
    explicit Heap(const Options& options);
    Heap(const Heap& other);
    /// Needs the same heap limit.
    Heap& operator=(const Heap& other);

    /// Throws std::bad_alloc at the limit.
    Offset allocate(std::size_t size) {
        Space& space = root().space;
        size = (size + granule - 1) / granule * granule;
        if (size > space.limit - space.cursor) [[unlikely]] {
            findRoom(size);
        }
        const Offset offset = space.cursor;
        space.cursor += static_cast<Offset>(size);
        return offset;
    }
    std::uint32_t nextSerial() { return ++root().serial; }

    /// Throws std::bad_alloc if something of this size, built outside the heap, could never go into it.
    void checkFits(std::size_t size) const {
        if (size > ceiling_) [[unlikely]] {
            throw std::bad_alloc();
        }
    }

    /// Before each outermost call. Even when scripts have filled the heap, this leaves room for one that empties it.
    void renewAllowance();

    [[nodiscard]] std::uint32_t used() const;
    [[nodiscard]] bool collectionIsDue() const { return root().space.used > root().space.threshold; }
    /// Frees all that is not marked.
    void reclaim(const MarkBits& marks);

    Meter meter;
    std::size_t bytesOutside = 0; ///< Held by library functions that are at work, for text that is not a string yet.

private:
    void findRoom(std::size_t size);
    Offset takeHole(std::uint32_t size);
    void addHole(Offset start, Offset end);
    void setThreshold();

    Arena arena_;
    Offset ceiling_; ///< The top may not pass this.
};

} // namespace stillwell::lua
