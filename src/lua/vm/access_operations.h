#pragma once

#include "lua/vm/closures.h"
#include "lua/vm/core.h"

namespace stillwell::lua {

// What the instructions with a cached slot do when it is not the right one. They correct it on the way.
Value readFieldUncached(Machine& machine, Value object);
void writeFieldUncached(Machine& machine, Value object, Value value);
Value readGlobalUncached(Machine& machine);
void writeGlobalUncached(Machine& machine, Value value);

/// The instructions that move values, and make and use tables.
struct AccessOperations : Core {
    STILLWELL_LUA_INLINE void doMove() { give(b()); }
    STILLWELL_LUA_INLINE void doLoad() { give(pc->k); }
    STILLWELL_LUA_INLINE void doGetUpvalue() { give(trailing<Value>(&heap.closure(base[-1]))[pc->b]); }

    [[nodiscard]] STILLWELL_LUA_INLINE Slot& cachedSlot(const Table& table) const {
        return heap.slots(table)[pc->c & table.mask];
    }

    /// The home of a whole number or a string. For any other key it is just some slot.
    [[nodiscard]] STILLWELL_LUA_INLINE std::uint32_t likelyHome(const Table& table, Value key) const {
        if (key.isString()) {
            return heap.at<StringObject>(key.index()).orderHash & table.mask;
        }
        constexpr double leavesWholePartInLowBits = 0x1.8p52;
        return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(key.number() + leavesWholePartInLowBits)) &
               table.mask;
    }

    [[nodiscard]] STILLWELL_LUA_INLINE bool lacksMethod(const Table& table, Event event) const {
        return usually(table.tag == tagOf(Type::Table)) || heap.tagMethod(table.tag, event).isNil();
    }

    STILLWELL_LUA_INLINE void doGetGlobal() {
        const Slot& slot = cachedSlot(heap.globals());
        if (usually(slot.key.isSame(pc->k)) && usually(slot.value.identity() <= heap.root().plainToRead)) {
            return give(slot.value);
        }
        give(readGlobalUncached(slowPath()));
    }

    STILLWELL_LUA_INLINE void doSetGlobal() {
        Slot& slot = cachedSlot(heap.globals());
        if (usually(slot.key.isSame(pc->k)) && usually(slot.value.identity() <= heap.root().plainToWrite)) {
            slot.value = a();
        } else {
            writeGlobalUncached(slowPath(), a());
        }
        ++pc;
    }

    STILLWELL_LUA_INLINE void doGetField() {
        const Value object = b();
        if (object.isTable()) [[likely]] {
            const Table& table = heap.table(object);
            const Slot& slot = cachedSlot(table);
            if (usually(slot.key.isSame(pc->k)) && usually(!slot.value.isNil()) &&
                usually(lacksMethod(table, Event::GetTable))) {
                return give(slot.value);
            }
        }
        give(readFieldUncached(slowPath(), object));
    }

    STILLWELL_LUA_INLINE void doSetField() {
        const Value object = b();
        if (object.isTable()) [[likely]] {
            const Table& table = heap.table(object);
            Slot& slot = cachedSlot(table);
            if (usually(slot.key.isSame(pc->k)) && usually(lacksMethod(table, Event::SetTable))) {
                slot.value = a();
                ++pc;
                return;
            }
        }
        writeFieldUncached(slowPath(), object, a());
        ++pc;
    }

    STILLWELL_LUA_INLINE void doGetIndex() {
        const Value object = b();
        const Value key = c();
        if (object.isTable()) [[likely]] {
            const Table& table = heap.table(object);
            const Slot& slot = heap.slots(table)[likelyHome(table, key)];
            if (usually(slot.key.isSame(key)) && usually(!slot.value.isNil()) &&
                usually(lacksMethod(table, Event::GetTable))) {
                return give(slot.value);
            }
        }
        give(readIndexed(slowPath(), object, key));
    }

    STILLWELL_LUA_INLINE void doSetIndex() {
        if (!storeAtHome(b(), c())) [[unlikely]] {
            writeIndexed(slowPath(), b(), c(), a());
        }
        ++pc;
    }

    [[nodiscard]] STILLWELL_LUA_INLINE bool storeAtHome(Value object, Value key) const {
        if (!usually(object.isTable()) || !usually(!key.isNil()) ||
            !usually(lacksMethod(heap.table(object), Event::SetTable))) {
            return false;
        }
        const Table& table = heap.table(object);
        const std::uint32_t home = likelyHome(table, key);
        Slot& slot = heap.slots(table)[home];
        if (!slot.key.isSame(key)) [[unlikely]] {
            // Appending to a list: a whole number whose home is free, and not where the cursor is.
            if (!slot.key.isNil() || home == table.cursor || !key.isSame(plainNumber(home))) {
                return false;
            }
            slot.key = key;
        }
        slot.value = a();
        return true;
    }

    STILLWELL_LUA_INLINE void doNewTable() {
        publish();
        give(cloneTable(machine.heap, heap.table(pc->k)));
    }

    STILLWELL_LUA_INLINE void doInitSlot() {
        trailing<Slot>(&heap.table(a()))[pc->extra()].value = b();
        ++pc;
    }

    STILLWELL_LUA_INLINE void doSetList() {
        storeItems(slowPath(), &a(), pc->b, pc->k.number());
        ++pc;
    }

    STILLWELL_LUA_INLINE void doSetMap() {
        storePairs(slowPath(), &a(), pc->b);
        ++pc;
    }

    STILLWELL_LUA_INLINE void doNewClosure() {
        publish();
        give(makeClosure(machine.heap, pc->k.index(), {&b(), pc->c}));
    }
};

} // namespace stillwell::lua
