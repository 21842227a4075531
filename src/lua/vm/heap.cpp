#include "lua/vm/heap.h"

#include <cstring>
#include <new>

namespace stillwell::lua {
namespace {

constexpr std::uint32_t smallestHole = 32;
constexpr std::uint32_t stride = 16 << 10;       // taken at a time, between looks at the threshold
constexpr std::uint32_t leastGrowth = 256 << 10; // between collections; small enough to stay in the cache

Options withinRange(Options options) {
    options.heapLimit = std::clamp(options.heapLimit, 1U << 20, 1U << 30);
    options.instructionBudget = std::min(options.instructionBudget, Options::unlimited);
    return options;
}

int binOf(std::uint32_t size) {
    return std::bit_width(size | 1U) - 1;
}

} // namespace

Heap::Heap(const Options& options) : arena_(withinRange(options).heapLimit), ceiling_(withinRange(options).heapLimit) {
    memory = arena_.data();
    arena_.makeUsable(sizeof(Root));
    new (memory) Root{.space = {.top = sizeof(Root), .used = sizeof(Root)}, .options = withinRange(options)};
    setThreshold();
}

Heap::Heap(const Heap& other) : Objects(other), arena_(other.arena_.capacity()), ceiling_(other.ceiling_) {
    memory = arena_.data();
    *this = other;
}

Heap& Heap::operator=(const Heap& other) {
    if (this != &other) {
        arena_.makeUsable(other.root().space.top);
        std::memcpy(memory, other.memory, other.root().space.top);
        ceiling_ = other.ceiling_;
    }
    return *this;
}

void Heap::renewAllowance() {
    const std::uint32_t limit = root().options.heapLimit;
    ceiling_ = std::clamp(root().space.top + 4 * stride, limit - limit / 16, limit);
}

std::uint32_t Heap::used() const {
    const Space& space = root().space;
    return space.used - (space.limit - space.cursor);
}

void Heap::addHole(Offset start, Offset end) {
    Space& space = root().space;
    if (end - start >= smallestHole) {
        const int bin = binOf(end - start);
        at<Hole>(start) = {.size = end - start, .next = space.bins[bin]};
        space.bins[bin] = start;
        space.filledBins |= 1U << bin;
    }
}

/// Prefers small holes, to keep the large ones for large objects. Gives 0 if none is found.
Offset Heap::takeHole(std::uint32_t size) {
    Space& space = root().space;
    int bin = binOf(size);
    if (space.bins[bin] == 0 || at<Hole>(space.bins[bin]).size < size) {
        const std::uint32_t larger = space.filledBins & (~1U << bin);
        if (larger == 0) {
            return 0;
        }
        bin = std::countr_zero(larger);
    }
    const Offset hole = space.bins[bin];
    space.bins[bin] = at<Hole>(hole).next;
    if (space.bins[bin] == 0) {
        space.filledBins &= ~(1U << bin);
    }
    return hole;
}

void Heap::findRoom(std::size_t size) {
    checkFits(size);
    Space& space = root().space;
    space.used = used();
    if (space.limit == space.top) {
        space.top = space.cursor;
    } else {
        addHole(space.cursor, space.limit);
    }
    space.cursor = space.limit = 0;

    const auto needed = static_cast<std::uint32_t>(size);
    const std::uint32_t wanted = std::max(needed, stride);
    if (const Offset hole = takeHole(needed); hole != 0) {
        const Offset end = hole + at<Hole>(hole).size;
        space.cursor = hole;
        space.limit = std::min(hole + wanted, end);
        addHole(space.limit, end);
    } else {
        checkFits(space.top + wanted);
        arena_.makeUsable(space.top + wanted);
        space.cursor = space.top;
        space.limit = space.top += wanted;
    }
    space.used += space.limit - space.cursor;
    meter.chargeBytes(2 * (space.limit - space.cursor));
    if (collectionIsDue()) {
        meter.requestPause();
    }
}

void Heap::reclaim(const MarkBits& marks) {
    Space& space = root().space;
    const Offset oldTop = space.top;
    space = {};
    for (Offset live = 0; live < oldTop;) {
        space.top = marks.next(false, live);
        space.used += space.top - live;
        live = marks.next(true, space.top);
#ifndef NDEBUG
        std::memset(memory + space.top, 0xDB, live - space.top); // so that a use after free shows
#endif
        if (live < oldTop) {
            addHole(space.top, live);
        }
    }
    arena_.makeUsable(space.top);
    setThreshold();
}

/// Lets the heap double, but near the limit collects before garbage can use up the room that is left.
void Heap::setThreshold() {
    Space& space = root().space;
    const Options& options = root().options;
    const std::uint32_t growth = std::min(std::max(space.used, leastGrowth), (options.heapLimit - space.used) / 3);
    space.threshold = space.used + (options.collectEagerly ? 0 : growth);
}

} // namespace stillwell::lua
