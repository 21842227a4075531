#include "lua/vm/semantics.h"

#include "base/portable_math.h"
#include "lua/number_text.h"
#include "lua/vm/diagnostics.h"
#include "lua/vm/tables.h"

#include <array>

namespace stillwell::lua {
namespace {

constexpr std::size_t conversionCost = 30; // instructions, for a number to or from text

Value operatorMethod(Objects heap, Event event, Value left, Value right) {
    for (const int tag : {heap.tag(left), heap.tag(right), tagOf(Type::Userdata)}) {
        if (const Value method = heap.tagMethod(tag, event); !method.isNil()) {
            return method;
        }
    }
    return {};
}

Value callOperator(Machine& machine, Value method, Event event, Value left, Value right) {
    return machine.callForValue(method, left, right, machine.heap.fixtures().events[static_cast<std::size_t>(event)]);
}

void checkKey(Machine& machine, Value key) {
    if (key.isNil()) [[unlikely]] {
        raiseOperandError(machine, "index a table with", key, 1);
    }
}

std::optional<double> meteredNumber(Machine& machine, Value value) {
    if (value.isString()) {
        machine.heap.meter.charge(conversionCost + machine.heap.text(value).size());
    }
    return coerceToNumber(machine.heap, value);
}

double applyOperator(Event event, double left, double right) {
    switch (event) {
    case Event::Add: return left + right;
    case Event::Sub: return left - right;
    case Event::Mul: return left * right;
    case Event::Div: return left / right;
    default: return -left;
    }
}

bool isText(Value value) {
    return value.isString() || value.isNumber();
}

/// Needs strings and numbers.
Value join(Machine& machine, std::span<Value> pieces) {
    Heap& heap = machine.heap;
    heap.meter.charge(conversionCost / 4);
    // Most results are short, and many exist already.
    std::array<char, 512> shortText;
    std::size_t length = 0;
    NumberBuffer buffer;
    const auto textOf = [&](Value piece) {
        if (piece.isString()) {
            return heap.text(piece);
        }
        heap.meter.charge(conversionCost);
        return numberToText(piece.number(), buffer);
    };
    for (const Value piece : pieces) {
        const std::string_view text = textOf(piece);
        if (length + text.size() <= shortText.size()) {
            text.copy(shortText.data() + length, text.size());
        }
        length += text.size();
    }
    if (length <= shortText.size()) {
        return intern(heap, {shortText.data(), length});
    }
    char* const characters = allocateString(heap, length);
    char* out = characters;
    for (const Value piece : pieces) {
        out += textOf(piece).copy(out, length);
    }
    return internWritten(heap, characters);
}

Table& constructedTable(Machine& machine, Value table) {
    if (!table.isTable()) [[unlikely]] {
        machine.raise("the chunk is damaged: a constructor has no table");
    }
    return machine.heap.table(table);
}

} // namespace

std::optional<double> coerceToNumber(Objects heap, Value value) {
    if (value.isNumber()) {
        return value.number();
    }
    return value.isString() ? textToNumber(heap.text(value)) : std::nullopt;
}

void raiseOperandError(Machine& machine, std::string_view action, Value value, int operand) {
    machine.raise(
        fmt::format("attempt to {} {}", action, describeOperand(machine.heap, value, operandOrigin(machine, operand))));
}

Value readIndexed(Machine& machine, Value object, Value key) {
    Heap& heap = machine.heap;
    const int tag = heap.tag(object);
    Value method = heap.tagMethod(tag, Event::GetTable);
    if (method.isNil()) {
        if (!object.isTable()) [[unlikely]] {
            raiseOperandError(machine, "index", object, 0);
        }
        checkKey(machine, key);
        const Value found = rawGet(heap, heap.table(object), key);
        method = heap.tagMethod(tag, Event::Index);
        if (!found.isNil() || method.isNil()) {
            return found;
        }
    }
    return machine.callForValue(method, object, key);
}

void writeIndexed(Machine& machine, Value object, Value key, Value value) {
    Heap& heap = machine.heap;
    if (const Value method = heap.tagMethod(heap.tag(object), Event::SetTable); !method.isNil()) {
        machine.callForValue(method, object, key, value);
        return;
    }
    if (!object.isTable()) [[unlikely]] {
        raiseOperandError(machine, "index", object, 0);
    }
    checkKey(machine, key);
    rawSet(heap, heap.table(object), key, value);
}

Value readGlobal(Machine& machine, Value name) {
    Heap& heap = machine.heap;
    const Value value = rawGet(heap, heap.globals(), name);
    const Value method = heap.tagMethod(heap.tag(value), Event::GetGlobal);
    return method.isNil() ? value : machine.callForValue(method, name, value);
}

void writeGlobal(Machine& machine, Value name, Value value) {
    Heap& heap = machine.heap;
    const Value old = rawGet(heap, heap.globals(), name);
    if (const Value method = heap.tagMethod(heap.tag(old), Event::SetGlobal); !method.isNil()) {
        machine.callForValue(method, name, old, value);
    } else {
        rawSet(heap, heap.globals(), name, value);
    }
}

Value arithmetic(Machine& machine, Event event, Value left, Value right) {
    Heap& heap = machine.heap;
    const std::optional<double> x = meteredNumber(machine, left);
    if (x && event != Event::Pow) {
        if (const std::optional<double> y = event == Event::Unm ? x : meteredNumber(machine, right)) {
            return applyOperator(event, *x, *y);
        }
    }
    const Value method = operatorMethod(heap, event, left, right);
    const std::optional<double> y = event == Event::Pow ? meteredNumber(machine, right) : std::nullopt;
    const bool isPlainPow = !method.isNil() && event == Event::Pow && method.isSame(heap.fixtures().defaultPow);
    if (isPlainPow && x && y) {
        heap.meter.charge(conversionCost);
        return portable::pow(*x, *y);
    }
    if (method.isNil() || isPlainPow) [[unlikely]] {
        const bool blamesRight = x && !y;
        raiseOperandError(machine, "do arithmetic on", blamesRight ? right : left, blamesRight ? 1 : 0);
    }
    return callOperator(machine, method, event, left, right);
}

bool isLess(Machine& machine, Value left, Value right, bool fromInstruction) {
    Heap& heap = machine.heap;
    if (left.isNumber() && right.isNumber()) {
        return left.number() < right.number();
    }
    if (left.isString() && right.isString()) {
        heap.meter.chargeBytes(2 * Meter::perInstruction + std::min(heap.text(left).size(), heap.text(right).size()));
        return heap.text(left) < heap.text(right);
    }
    const Value method = operatorMethod(heap, Event::LessThan, left, right);
    if (method.isNil()) [[unlikely]] {
        const auto described = [&](Value value, int operand) {
            return describeOperand(heap, value, fromInstruction ? operandOrigin(machine, operand) : Origin());
        };
        machine.raise(fmt::format("attempt to compare {} with {}", described(left, 0), described(right, 1)));
    }
    return !callOperator(machine, method, Event::LessThan, left, right).isNil();
}

Value concatenate(Machine& machine, std::span<Value> operands) {
    const std::size_t count = operands.size();
    while (operands.size() > 1) {
        std::size_t first = operands.size() - 2;
        const Value left = operands[first];
        const Value right = operands.back();
        if (isText(left) && isText(right)) {
            while (first > 0 && isText(operands[first - 1])) {
                --first;
            }
            operands[first] = join(machine, operands.subspan(first));
        } else if (const Value method = operatorMethod(machine.heap, Event::Concat, left, right); !method.isNil()) {
            operands[first] = callOperator(machine, method, Event::Concat, left, right);
        } else if (isText(left) && operands.size() < count) {
            machine.raise("attempt to concatenate " + describeOperand(machine.heap, right, {}) + " from a tag method");
        } else {
            const std::size_t culprit = isText(left) ? first + 1 : first;
            raiseOperandError(machine, "concatenate", operands[culprit], static_cast<int>(culprit));
        }
        operands = operands.first(first + 1);
    }
    return operands.front();
}

void storePairs(Machine& machine, const Value* table, int count) {
    Table& filled = constructedTable(machine, *table);
    for (const Value* value = table + 2 * count; value > table; value -= 2) {
        if (value[-1].isNil()) [[unlikely]] {
            machine.raise("attempt to index a table with a nil value");
        }
        rawSet(machine.heap, filled, value[-1], *value);
    }
}

void storeItems(Machine& machine, const Value* table, int count, double indexBefore) {
    Table& filled = constructedTable(machine, *table);
    for (int i = count; i > 0; --i) {
        rawSet(machine.heap, filled, indexBefore + i, table[i]);
    }
}

void convertLoopValues(Machine& machine, Value* values) {
    constexpr std::array actions{"start a 'for' at", "end a 'for' at", "step a 'for' by"};
    for (int i = 2; i >= 0; --i) {
        const std::optional<double> number = meteredNumber(machine, values[i]);
        if (!number) {
            raiseOperandError(machine, actions[i], values[i], i);
        }
        values[i] = *number;
    }
}

std::uint32_t slotAfter(Machine& machine, const Table& table, Value key) {
    if (key.isNil()) {
        return 0;
    }
    const Slot* slot = findSlot(machine.heap, table, asKey(key), machine.heap.meter);
    if (slot == nullptr) {
        machine.raise(
            "cannot go on from a key that is not in the table; add no keys to a table while going through it");
    }
    return static_cast<std::uint32_t>(slot - machine.heap.slots(table)) + 1;
}

} // namespace stillwell::lua
