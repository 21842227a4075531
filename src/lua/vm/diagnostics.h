#pragma once

#include "lua/vm/machine.h"

#include <string>

// The words for what is going on in a machine.
namespace stillwell::lua {

/// Where the operand at this position of the running instruction came from.
Origin operandOrigin(const Machine& machine, int operand);
/// "global 'hero' (a nil value)", or "a nil value".
std::string describeOperand(Objects heap, Value value, Origin origin);

SourcePlace placeOf(Objects heap, Frame frame);
SourcePlace placeOfDefinition(Objects heap, const Routine& routine);
/// The variable or field that a frame at a Call instruction calls by. Empty if there is none.
std::string_view calleeName(Objects heap, Frame caller);
ActiveFunction describeFrame(Objects heap, std::span<const Frame> frames, std::size_t level);
/// The lines of a traceback, each after a line break. Empty if no Lua function is running.
std::string traceback(const Machine& machine);
/// `file:line: message`, and the traceback.
std::string locate(const Machine& machine, std::string_view message);

std::string outOfMemoryMessage(Objects heap);

/// As `tostring` gives it.
std::string displayText(Objects heap, Value value);

} // namespace stillwell::lua
