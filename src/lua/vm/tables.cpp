#include "lua/vm/tables.h"

#include <algorithm>

namespace stillwell::lua {
namespace {

void giveEmptySlots(Objects heap, Table& table, Offset slots, std::size_t size) {
    table.slots = slots;
    table.cursor = table.mask = static_cast<std::uint32_t>(size - 1);
    // Nil and noLink both have every bit set.
    std::memset(heap.memory + slots, 0xFF, size * Table::bytesPerSlot);
}

/// Makes room for a key whose home is taken, and gives the slot for it.
std::uint32_t resolveCollision(Heap& heap, Table& table, std::uint32_t home) {
    Slot* const slots = heap.slots(table);
    std::uint32_t* const links = heap.links(table);
    const std::uint32_t spare = table.cursor;
    links[spare] = links[home];
    std::uint32_t before = keyHash(heap, slots[home].key) & table.mask;
    if (before == home) {
        links[home] = spare;
        return spare;
    }
    // The occupant belongs to another chain, and moves out. Its value stays behind, where a rebuild counts it.
    for (; links[before] != home; before = links[before]) {
        heap.meter.charge(1);
    }
    links[before] = spare;
    links[home] = Table::noLink;
    slots[spare] = slots[home];
    return home;
}

/// Afterwards the cursor is on a slot with no key, unless the table is full.
inline Slot& placeKey(Heap& heap, Table& table, Value key) {
    Slot* const slots = heap.slots(table);
    const std::uint32_t home = keyHash(heap, key) & table.mask;
    Slot& slot = slots[slots[home].key.isNil() ? home : resolveCollision(heap, table, home)];
    slot.key = key;
    std::uint32_t cursor = table.cursor;
    while (cursor > 0 && !slots[cursor].key.isNil()) {
        --cursor;
    }
    table.cursor = cursor;
    return slot;
}

bool isFull(Objects heap, const Table& table) {
    return !heap.slots(table)[table.cursor].key.isNil();
}

void rebuild(Heap& heap, Table& table) {
    const std::span<const Slot> old(heap.slots(table), table.size());
    const auto filled =
        static_cast<std::size_t>(std::ranges::count_if(old, [](const Slot& s) { return !s.value.isNil(); }));
    std::size_t size = old.size();
    if (filled >= size - size / 4) {
        size *= 2;
    } else if (filled <= size / 4 && size > Table::smallestSize) {
        size /= 2;
    }
    giveEmptySlots(heap, table, heap.allocate(size * Table::bytesPerSlot), size);
    for (const Slot& entry : old) {
        if (!entry.value.isNil()) {
            placeKey(heap, table, entry.key).value = entry.value;
        }
    }
}

Value fillArgumentTable(Heap& heap, std::span<const Value> arguments) {
    const Value made = makeTable(heap, 0);
    double count = 0;
    for (const Value argument : arguments) {
        rawSet(heap, heap.table(made), ++count, argument);
    }
    rawSet(heap, heap.table(made), heap.fixtures().countKey, count);
    return made;
}

} // namespace

Slot& insertKey(Heap& heap, Table& table, Value key) {
    prepareKey(heap, key);
    if (isFull(heap, table)) [[unlikely]] {
        rebuild(heap, table); // the last attempt ran out of memory
    }
    Slot& slot = placeKey(heap, table, key);
    if (!isFull(heap, table)) [[likely]] {
        return slot;
    }
    try {
        rebuild(heap, table);
    } catch (const std::bad_alloc&) {
        slot.value = Value();
        throw;
    }
    Slot* const kept = findSlot(heap, table, key, heap.meter);
    return kept != nullptr ? *kept : insertKey(heap, table, key);
}

Value makeTable(Heap& heap, std::size_t expectedEntries) {
    const std::size_t size = std::bit_ceil(std::max<std::size_t>(expectedEntries + 1, Table::smallestSize));
    const Offset offset = heap.allocate(sizeof(Table) + size * Table::bytesPerSlot);
    Table& table = heap.at<Table>(offset) = {.serial = heap.nextSerial(), .tag = tagOf(Type::Table)};
    giveEmptySlots(heap, table, offset + sizeof(Table), size);
    return Value::handle(Kind::Table, offset);
}

Value makeArgumentTable(Heap& heap, std::span<const Value> arguments) {
    // Without nils, where the keys go depends on their number alone.
    if (arguments.size() > Fixtures::mostTemplatedArguments || std::ranges::any_of(arguments, &Value::isNil)) {
        return fillArgumentTable(heap, arguments);
    }
    Value& model = heap.fixtures().argTemplates[arguments.size()];
    if (model.isNil()) {
        model = fillArgumentTable(heap, std::vector<Value>(arguments.size(), 0.0));
    }
    const Value made = cloneTable(heap, heap.table(model));
    double key = 0;
    for (const Value argument : arguments) {
        findSlot(heap, heap.table(made), plainNumber(++key), heap.meter)->value = argument;
    }
    return made;
}

} // namespace stillwell::lua
