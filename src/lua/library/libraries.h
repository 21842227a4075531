#pragma once

#include "lua/vm/machine.h"
#include "lua/vm/strings.h"

namespace stillwell::lua {

/// Values of Kind::Builtin index this, so it is the same for every State.
std::span<const Builtin> allBuiltins();

/// Sets the globals of the chosen libraries.
void openLibraries(Heap& heap, Libraries chosen);

// The parts of the base library.
std::span<const Builtin> basicFunctions();
std::span<const Builtin> executionFunctions();
std::span<const Builtin> tableFunctions();
std::span<const Builtin> tagFunctions();

// The parts of the string library.
std::span<const Builtin> stringFunctions();
std::span<const Builtin> patternFunctions();
std::span<const Builtin> formatFunctions();

std::span<const Builtin> mathFunctions();
/// The `pow` tag method of numbers, which has no global.
std::span<const Builtin> powerMethod();

inline Heap& heapOf(const Call& call) {
    return call.machine().heap;
}

inline Table& checkTable(const Call& call, int index) {
    return heapOf(call).table(call[index].isTable() ? call[index] : call.check(index, Type::Table));
}

/// As Call::checkString, without a function call in the usual case.
inline std::string_view checkText(Call& call, int index) {
    return call[index].isString() ? heapOf(call).text(call[index]) : call.checkString(index);
}

inline int optionalInteger(const Call& call, int index, int fallback) {
    return index < call.count() ? call.checkInteger(index) : fallback;
}

/// A position in a string, which counts from its end if negative.
inline std::int64_t absolutePosition(int position, std::string_view text) {
    return position >= 0 ? position : std::ssize(text) + position + 1;
}

/// What `getn` gives.
int listLength(Machine& machine, const Table& table);

} // namespace stillwell::lua
