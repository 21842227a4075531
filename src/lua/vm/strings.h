#pragma once

#include "lua/vm/heap.h"

#include <string_view>

// The heap holds each distinct text once, so strings are compared by their handles.
namespace stillwell::lua {

void createStringSet(Heap& heap);

Value intern(Heap& heap, std::string_view text);
/// Nil if the heap has no such string.
Value findString(Objects heap, std::string_view text);

/// Room for a string that is to be written in place and then passed to `internWritten`.
char* allocateString(Heap& heap, std::size_t length);
Value internWritten(Heap& heap, const char* characters);

/// Drops the strings that are not marked from the set, and marks the set itself.
void sweepStrings(Heap& heap, MarkBits& marks);

/// Lua 4.0's hash. Its type is C's `long` on the machine that is imitated: the order of string keys depends on the
/// width.
std::uint32_t orderHashOf(std::string_view text);

} // namespace stillwell::lua
