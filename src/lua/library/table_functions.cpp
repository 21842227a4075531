#include "lua/library/libraries.h"
#include "lua/vm/semantics.h"
#include "lua/vm/tables.h"

#include <limits>

namespace stillwell::lua {
namespace {

Value checkKeyArgument(Call& call, int index) {
    if (call[index].isNil()) {
        call.raiseBadArgument(index, "a key cannot be nil");
    }
    return call[index];
}

void luaRawGet(Call& call) {
    const Table& table = checkTable(call, 0);
    call.push(rawGet(heapOf(call), table, checkKeyArgument(call, 1)));
}

void luaRawSet(Call& call) {
    Table& table = checkTable(call, 0);
    const Value key = checkKeyArgument(call, 1);
    rawSet(heapOf(call), table, key, call.count() > 2 ? call[2] : call.checkPresent(2));
    call.push(call[0]);
}

void pushNext(Call& call, const Table& table, Value key) {
    const std::uint32_t index = nextFilled(heapOf(call), table, slotAfter(call.machine(), table, key));
    if (index > table.mask) {
        return call.push(Value());
    }
    call.push(heapOf(call).slots(table)[index].key);
    call.push(heapOf(call).slots(table)[index].value);
}

void luaNext(Call& call) {
    pushNext(call, checkTable(call, 0), call[1]);
}

void luaNextVar(Call& call) {
    pushNext(call, heapOf(call).globals(), call[0]);
}

void visitEntries(Call& call, Value visited, Value visitor) {
    Machine& machine = call.machine();
    const Table& table = machine.heap.table(visited);
    // On the stack, as the visitor may drop the table or the key.
    Value* const held = machine.top;
    machine.push(visited);
    machine.push(Value());
    Value result;
    for (std::uint32_t i = nextFilled(machine.heap, table, 0); i <= table.mask;
         i = nextFilled(machine.heap, table, i)) {
        const Slot entry = machine.heap.slots(table)[i];
        held[1] = entry.key;
        result = machine.callForValue(visitor, entry.key, entry.value);
        if (!result.isNil()) {
            break;
        }
        const bool stayed = i <= table.mask && machine.heap.slots(table)[i].key.isSame(entry.key);
        i = stayed ? i + 1 : slotAfter(machine, table, entry.key);
    }
    machine.top = held;
    if (!result.isNil()) {
        call.push(result);
    }
}

void luaForEach(Call& call) {
    checkTable(call, 0);
    visitEntries(call, call[0], call.check(1, Type::Function));
}

void luaForEachVar(Call& call) {
    visitEntries(call, heapOf(call).globalsValue(), call.check(0, Type::Function));
}

void luaForEachI(Call& call) {
    Machine& machine = call.machine();
    const Table& list = checkTable(call, 0);
    const Value visitor = call.check(1, Type::Function);
    const int length = listLength(machine, list);
    for (int i = 1; i <= length; ++i) {
        const Value result = machine.callForValue(visitor, plainNumber(i), rawGet(machine.heap, list, plainNumber(i)));
        if (!result.isNil()) {
            return call.push(result);
        }
    }
}

void luaGetN(Call& call) {
    call.push(listLength(call.machine(), checkTable(call, 0)));
}

void moveItem(Machine& machine, Table& list, double from, double to) {
    machine.charge(2);
    rawSet(machine.heap, list, plainNumber(to), rawGet(machine.heap, list, plainNumber(from)));
}

void luaTInsert(Call& call) {
    Machine& machine = call.machine();
    Table& list = checkTable(call, 0);
    const int length = listLength(machine, list);
    const int position = call.count() == 2 ? length + 1 : call.checkInteger(1);
    rawSet(machine.heap, list, machine.heap.fixtures().countKey, length + 1);
    for (int i = length; i >= position; --i) {
        moveItem(machine, list, i, i + 1);
    }
    rawSet(machine.heap, list, position, call[call.count() - 1]);
}

void luaTRemove(Call& call) {
    Machine& machine = call.machine();
    Table& list = checkTable(call, 0);
    const int length = listLength(machine, list);
    const int position = optionalInteger(call, 1, length);
    if (length <= 0) {
        return;
    }
    call.push(rawGet(machine.heap, list, position));
    for (int i = position; i < length; ++i) {
        moveItem(machine, list, i + 1, i);
    }
    rawSet(machine.heap, list, machine.heap.fixtures().countKey, length - 1);
    rawSet(machine.heap, list, length, Value());
}

/// Sorts `items`, and overwrites `spare`, which is half as long. Unlike the standard sorts it is safe with any `less`.
template <typename Less>
void mergeSort(std::span<Value> items, std::span<Value> spare, Less less) {
    if (items.size() < 2) {
        return;
    }
    const std::size_t half = items.size() / 2;
    mergeSort(items.first(half), spare, less);
    mergeSort(items.subspan(half), spare, less);
    std::copy_n(items.begin(), half, spare.begin());
    std::size_t left = 0;
    std::size_t right = half;
    std::size_t out = 0;
    while (left < half && right < items.size()) {
        items[out++] = less(items[right], spare[left]) ? items[right++] : spare[left++];
    }
    std::ranges::copy(spare.subspan(left, half - left), items.subspan(out).begin());
}

void luaSort(Call& call) {
    Machine& machine = call.machine();
    Table& list = checkTable(call, 0);
    const Value order = call[1].isNil() ? Value() : call.check(1, Type::Function);
    const auto length = static_cast<std::size_t>(std::max(listLength(machine, list), 0));
    const std::size_t pinsBefore = machine.pinned.size();
    machine.heap.checkFits((pinsBefore + length) * Table::bytesPerSlot);
    call.charge(2 * length * std::bit_width(length));
    std::vector<Value> items(length);
    std::vector<Value> spare(length / 2);
    for (std::size_t i = 0; i < length; ++i) {
        items[i] = rawGet(machine.heap, list, static_cast<double>(i + 1));
    }
    machine.pinned.insert(machine.pinned.end(), items.begin(), items.end());
    if (order.isNil()) {
        mergeSort(items, spare, [&](Value a, Value b) {
            machine.charge(0);
            return isLess(machine, a, b, false);
        });
    } else {
        mergeSort(items, spare, [&](Value a, Value b) { return !machine.callForValue(order, a, b).isNil(); });
    }
    machine.pinned.resize(pinsBefore);
    for (std::size_t i = 0; length > 1 && i < length; ++i) {
        rawSet(machine.heap, list, static_cast<double>(i + 1), items[i]);
    }
}

} // namespace

int listLength(Machine& machine, const Table& table) {
    Heap& heap = machine.heap;
    Value length = rawGet(heap, table, heap.fixtures().countKey);
    if (!length.isNumber()) {
        double largest = 0;
        for (const Slot& slot : std::span(heap.slots(table), table.size())) {
            // A key that is not a number is a NaN, and never larger.
            if (slot.key.number() > largest && !slot.value.isNil()) {
                largest = slot.key.number();
            }
        }
        machine.charge(table.size() / 2);
        length = largest;
    }
    constexpr double most = std::numeric_limits<int>::max() - 1;
    return std::isnan(length.number()) ? 0 : static_cast<int>(std::clamp(length.number(), -most, most));
}

std::span<const Builtin> tableFunctions() {
    static constexpr auto functions = std::to_array<Builtin>({
        {"rawget", luaRawGet},
        {"rawset", luaRawSet},
        {"rawgettable", luaRawGet},
        {"rawsettable", luaRawSet},
        {"next", luaNext},
        {"nextvar", luaNextVar},
        {"foreach", luaForEach},
        {"foreachvar", luaForEachVar},
        {"foreachi", luaForEachI},
        {"getn", luaGetN},
        {"tinsert", luaTInsert},
        {"tremove", luaTRemove},
        {"sort", luaSort},
    });
    return functions;
}

} // namespace stillwell::lua
