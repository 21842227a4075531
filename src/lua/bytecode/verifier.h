#pragma once

#include "base/result.h"
#include "lua/bytecode/prototype.h"

#include <cstdint>
#include <vector>

namespace stillwell::lua {

/// What the verifier proved about a function and those nested in it.
struct Flow {
    struct Point {
        static constexpr std::int16_t unreachable = -1;

        std::int16_t depth = unreachable; ///< Slots in use before the instruction, on every path to it.
        bool isJumpTarget = false;
    };

    std::vector<Point> points; ///< One for each instruction.
    int maxDepth = 0;
    int upvaluesUsed = 0;
    std::vector<Flow> functions;
};

/// Proves that no instruction that can run reaches outside its frame, constants, upvalues or code, and that the results
/// of a call that keeps them all are used at once. Types are not its business: the VM checks them as it runs.
Result<Flow> verify(const Program& program);

} // namespace stillwell::lua
