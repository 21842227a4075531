#pragma once

#include "lua/vm/machine.h"

#include <optional>

// The language's operations in full, with conversions, tag methods and errors. The interpreter comes here when its fast
// path does not apply. Those that can name a variable in an error may only be used for the running instruction.
namespace stillwell::lua {

/// A number, or a string that reads as one.
std::optional<double> coerceToNumber(Objects heap, Value value);

Value readIndexed(Machine& machine, Value object, Value key);
void writeIndexed(Machine& machine, Value object, Value key, Value value);
Value readGlobal(Machine& machine, Value name);
void writeGlobal(Machine& machine, Value name, Value value);

/// For Unm, `right` is nil.
Value arithmetic(Machine& machine, Event event, Value left, Value right);
/// `fromInstruction` says whether an error may name the operands.
bool isLess(Machine& machine, Value left, Value right, bool fromInstruction);
/// Overwrites the operands.
Value concatenate(Machine& machine, std::span<Value> operands);

/// Stores the pairs that follow `*table`, or the items from index `indexBefore` + 1 on. Both go from the last to the
/// first.
void storePairs(Machine& machine, const Value* table, int count);
void storeItems(Machine& machine, const Value* table, int count, double indexBefore);

/// Makes numbers of the counter, limit and step of a `for`.
void convertLoopValues(Machine& machine, Value* values);
/// The slot after that of a key which must be in the table, or 0 for nil.
std::uint32_t slotAfter(Machine& machine, const Table& table, Value key);

[[noreturn]] void raiseOperandError(Machine& machine, std::string_view action, Value value, int operand);

} // namespace stillwell::lua
