#pragma once

#include "lua/vm/strings.h"

#include <bit>
#include <cmath>
#include <cstring>

// Raw access to tables. Keys must not be nil. Where entries go follows Lua 4.0 exactly: see docs/lua.md.
namespace stillwell::lua {

/// Keys are compared by their bits, so -0 becomes 0.
inline Value asKey(Value value) {
    return value.isSame(Value(-0.0)) ? Value(0.0) : value;
}

/// A number that is known not to be a NaN.
inline Value plainNumber(double number) {
    return std::bit_cast<Value>(number);
}

inline std::uint32_t keyHash(Objects heap, Value key) {
    if (key.isNumber()) {
        return std::abs(key.number()) < 0x1p63 ? static_cast<std::uint32_t>(static_cast<std::int64_t>(key.number()))
                                               : 0;
    }
    return isObject(key) ? heap.at<std::uint32_t>(key.index()) : key.index();
}

/// Null if the key is absent. `key` must have passed `asKey`.
inline Slot* findSlot(Objects heap, const Table& table, Value key, Meter& meter) {
    Slot* const slots = heap.slots(table);
    std::uint32_t i = keyHash(heap, key) & table.mask;
    while (!slots[i].key.isSame(key)) {
        i = heap.links(table)[i];
        if (i == Table::noLink) {
            return nullptr;
        }
        meter.charge(1);
    }
    return &slots[i];
}

inline Value rawGet(Objects heap, const Table& table, Value key, Meter& meter) {
    const Slot* slot = findSlot(heap, table, asKey(key), meter);
    return slot != nullptr ? slot->value : Value();
}

inline Value rawGet(Heap& heap, const Table& table, Value key) {
    return rawGet(heap, table, key, heap.meter);
}

/// Computes a string's hash, as it is about to become a key.
inline void prepareKey(Objects heap, Value key) {
    if (key.isString() && heap.at<StringObject>(key.index()).orderHash == 0) {
        heap.at<StringObject>(key.index()).orderHash = orderHashOf(heap.text(key));
    }
}

/// Adds a key that is absent. The caller must set the slot's value.
Slot& insertKey(Heap& heap, Table& table, Value key);

/// Storing nil inserts the key too, which later keys' places depend on.
inline Slot& rawSet(Heap& heap, Table& table, Value key, Value value) {
    Slot* slot = findSlot(heap, table, asKey(key), heap.meter);
    if (slot == nullptr) {
        slot = &insertKey(heap, table, asKey(key));
    }
    slot->value = value;
    return *slot;
}

/// The first slot from `index` on that has a value, or the table's size.
inline std::uint32_t nextFilled(Heap& heap, const Table& table, std::uint32_t index) {
    const Slot* const slots = heap.slots(table);
    std::uint32_t found = index;
    while (found <= table.mask && slots[found].value.isNil()) {
        ++found;
    }
    heap.meter.chargeBytes((found - index) * sizeof(Slot) / 2);
    return found;
}

Value makeTable(Heap& heap, std::size_t expectedEntries);

/// A new table with the same slots.
inline Value cloneTable(Heap& heap, const Table& model) {
    const auto clone = [&](std::size_t slotBytes) {
        const Offset offset = heap.allocate(sizeof(Table) + slotBytes);
        auto& table = heap.at<Table>(offset);
        table = model;
        table.serial = heap.nextSerial();
        table.slots = offset + sizeof(Table);
        std::memcpy(trailing<std::byte>(&table), heap.slots(model), slotBytes);
        return Value::handle(Kind::Table, offset);
    };
    // With a constant size the copy is a few moves.
    switch (model.size()) {
    case 4: return clone(4 * Table::bytesPerSlot);
    case 8: return clone(8 * Table::bytesPerSlot);
    default: return clone(model.size() * Table::bytesPerSlot);
    }
}

/// The table `arg` of a vararg function.
Value makeArgumentTable(Heap& heap, std::span<const Value> arguments);

} // namespace stillwell::lua
