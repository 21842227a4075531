#pragma once

#include "base/result.h"
#include "lua/vm/heap.h"

namespace stillwell::lua {

struct Program;

inline Value makeClosure(Heap& heap, Offset routine, std::span<const Value> upvalues) {
    const Value made = Value::handle(Kind::Closure, heap.allocate(sizeof(Closure) + upvalues.size_bytes()));
    Closure& closure =
        heap.closure(made) = {.serial = heap.nextSerial(), .routine = routine, .upvalueCount = upvalues.size()};
    for (std::size_t i = 0; i < upvalues.size(); ++i) {
        closure.upvalues()[i] = upvalues[i];
    }
    return made;
}

using ProgramReader = Result<Program> (*)(std::string_view script, std::string_view name);

/// Reads a script, verifies it, translates it into the heap, and gives its main function.
Result<Value> loadScript(Heap& heap, std::string_view script, std::string_view name, ProgramReader read);

} // namespace stillwell::lua
