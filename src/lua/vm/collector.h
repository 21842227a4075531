#pragma once

#include "lua/host.h"
#include "lua/vm/heap.h"

#include <vector>

namespace stillwell::lua {

/// One collection: mark what the running code holds, then `finish`. Nothing moves.
class Collection {
public:
    explicit Collection(Heap& heap) : heap_(heap), marks_(heap.root().space.top) {}

    void mark(Value value) {
        if (isObject(value) && !marks_.isMarked(value.index())) {
            markObject(value);
        }
    }
    void mark(std::span<const Value> values) {
        for (const Value value : values) {
            mark(value);
        }
    }

    /// Adds what the Root holds, and frees everything that cannot be reached.
    void finish(Host& host);

private:
    void markObject(Value object);
    void markContents(Value object);
    void markEntries(const Table& table);
    void buryDeadKeys();
    void releaseWatched(Host& host);

    Heap& heap_;
    MarkBits marks_;
    std::vector<Value> pending_; ///< Marked, but not yet their contents.
    std::vector<Slot*> deadKeys_;
};

} // namespace stillwell::lua
