#pragma once

#include "lua/bytecode/prototype.h"

#include <string>

namespace stillwell::lua {

/// Lists every function: an instruction a line, with its number, source line, operands and what they refer to.
/// Damaged code is listed too.
std::string disassemble(const Program& program);

} // namespace stillwell::lua
