#include "lua/vm/access_operations.h"

namespace stillwell::lua {
namespace {

/// Finds the running instruction's key, and remembers where.
inline Slot* findAndCache(Machine& machine, const Table& table) {
    Instruction& instruction = *machine.frame.pc;
    Slot* const slot = findSlot(machine.heap, table, instruction.k, machine.heap.meter);
    if (slot != nullptr) {
        instruction.c = static_cast<std::uint16_t>(slot - machine.heap.slots(table));
    }
    return slot;
}

bool isRaw(Objects heap, Value object, Event event) {
    return object.isTable() && heap.tagMethod(heap.table(object).tag, event).isNil();
}

} // namespace

Value readFieldUncached(Machine& machine, Value object) {
    const Objects heap = machine.heap;
    if (!isRaw(heap, object, Event::GetTable)) {
        return readIndexed(machine, object, machine.frame.pc->k);
    }
    const Table& table = heap.table(object);
    if (const Slot* slot = findAndCache(machine, table); slot != nullptr && !slot->value.isNil()) {
        return slot->value;
    }
    const Value method = heap.tagMethod(table.tag, Event::Index);
    return method.isNil() ? method : machine.callForValue(method, object, machine.frame.pc->k);
}

void writeFieldUncached(Machine& machine, Value object, Value value) {
    const Value key = machine.frame.pc->k;
    if (!isRaw(machine.heap, object, Event::SetTable)) {
        return writeIndexed(machine, object, key, value);
    }
    Table& table = machine.heap.table(object);
    Slot* const slot = findAndCache(machine, table);
    (slot != nullptr ? *slot : insertKey(machine.heap, table, key)).value = value;
}

Value readGlobalUncached(Machine& machine) {
    findAndCache(machine, machine.heap.globals());
    return readGlobal(machine, machine.frame.pc->k);
}

void writeGlobalUncached(Machine& machine, Value value) {
    findAndCache(machine, machine.heap.globals());
    writeGlobal(machine, machine.frame.pc->k, value);
}

} // namespace stillwell::lua
