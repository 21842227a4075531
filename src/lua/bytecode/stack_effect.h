#pragma once

#include "lua/bytecode/opcodes.h"

#include <algorithm>

namespace stillwell::lua {

struct StackEffect {
    int taken = 0; ///< Values that it needs on top of the stack, and removes.
    int left = 0;  ///< Values in their place when it goes on to the next instruction.
    int leftWhenJumping = 0;
};

/// `depth` is the number of slots in use before the instruction. A call that keeps all its results counts none.
inline StackEffect stackEffect(StackInstruction instruction, int depth) {
    using enum Opcode;
    switch (instruction.opcode()) {
    case End:
    case Jmp: return {};
    case Return: return {.taken = depth - instruction.u()};
    case Call: return {.taken = depth - instruction.a(), .left = instruction.b() == allResults ? 0 : instruction.b()};
    case TailCall: return {.taken = depth - instruction.b()};
    case PushNil: return {.left = instruction.u()};
    case Pop: return {.taken = instruction.u()};
    case PushInt:
    case PushString:
    case PushNum:
    case PushNegNum:
    case PushUpvalue:
    case GetLocal:
    case GetGlobal:
    case CreateTable: return {.left = 1};
    case GetDotted:
    case GetIndexed:
    case AddI:
    case Minus:
    case Not: return {.taken = 1, .left = 1};
    case PushSelf: return {.taken = 1, .left = 2};
    case SetLocal:
    case SetGlobal:
    case JmpT:
    case JmpF: return {.taken = 1};
    case SetTable:
        return {.taken = std::max(instruction.a(), instruction.b()),
                .left = std::max(instruction.a() - instruction.b(), 0)};
    case SetList: return {.taken = instruction.b() + 1, .left = 1};
    case SetMap: return {.taken = 2 * instruction.u() + 1, .left = 1};
    case GetTable:
    case Add:
    case Sub:
    case Mult:
    case Div:
    case Pow: return {.taken = 2, .left = 1};
    case Concat: return {.taken = instruction.u(), .left = 1};
    case JmpNe:
    case JmpEq:
    case JmpLt:
    case JmpLe:
    case JmpGt:
    case JmpGe: return {.taken = 2};
    case JmpOnT:
    case JmpOnF: return {.taken = 1, .leftWhenJumping = 1};
    case PushNilJmp: return {.leftWhenJumping = 1};
    case ForPrep: return {.taken = 3, .left = 3};
    case LForPrep: return {.taken = 1, .left = 3};
    case ForLoop:
    case LForLoop: return {.taken = 3, .leftWhenJumping = 3};
    case Closure: return {.taken = instruction.b(), .left = 1};
    }
    return {};
}

} // namespace stillwell::lua
