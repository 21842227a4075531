#include "lua/vm/translator.h"

#include <array>
#include <cmath>
#include <utility>

namespace stillwell::lua {

bool Translator::controlStep(StackInstruction instruction) {
    const Opcode opcode = instruction.opcode();
    const int target = pc_ + 1 + instruction.s();
    switch (opcode) {
    case Opcode::Call: call(instruction.a(), instruction.b()); return true;
    case Opcode::TailCall:
        call(instruction.a(), allResults);
        returnFrom(instruction.b());
        return false;
    case Opcode::Return: returnFrom(instruction.u()); return false;
    case Opcode::End: returnFrom(stack_.depth()); return false;
    case Opcode::JmpNe:
    case Opcode::JmpEq: branchOnEqual(opcode == Opcode::JmpEq, target); return true;
    case Opcode::JmpLt:
    case Opcode::JmpGe: branchOnLess(false, opcode == Opcode::JmpLt, target); return true;
    case Opcode::JmpGt:
    case Opcode::JmpLe: branchOnLess(true, opcode == Opcode::JmpGt, target); return true;
    case Opcode::JmpT:
    case Opcode::JmpF: branchOnTruth(opcode == Opcode::JmpT, false, target); return true;
    case Opcode::JmpOnT:
    case Opcode::JmpOnF: branchOnTruth(opcode == Opcode::JmpOnT, true, target); return true;
    case Opcode::Jmp: jump({.operation = target > pc_ ? Operation::Jump : Operation::Loop}, target); return false;
    case Opcode::PushNilJmp:
        stack_.push(Operand::Form::Constant, Value());
        jump({.operation = Operation::Jump}, pc_ + 2);
        return false;
    default: forLoop(opcode, target); return true;
    }
}

void Translator::jump(const Instruction& instruction, int target) {
    stack_.settleFrom(0);
    jumps_.push_back({.instruction = code_.size(), .targetPc = target});
    code_.emit(instruction);
}

/// `test` jumps if its condition holds, and `opposite` if not. The jump is wanted when the condition is `when`.
void Translator::branch(Instruction test, Operation opposite, bool when, int target) {
    // Only Loop charges the budget, so a backward branch becomes the opposite one over a Loop.
    const bool forward = target > pc_;
    if (when != forward) {
        test.operation = opposite;
    }
    if (forward) {
        jump(test, target);
        return;
    }
    stack_.settleFrom(0);
    code_.emit(test).setJump(sizeof(Instruction));
    jump({.operation = Operation::Loop}, target);
}

void Translator::branchOnLess(bool swapped, bool when, int target) {
    using enum Operation;
    const int left = fromTop(swapped ? 1 : 2);
    const int right = fromTop(swapped ? 2 : 1);
    Instruction test;
    Operation opposite = IfNotLess;
    if (stack_[right].isNumber()) {
        test = {.operation = IfLessK, .a = stack_.read(left), .k = stack_[right].value};
        opposite = IfNotLessK;
    } else if (stack_[left].isNumber()) {
        test = {.operation = IfKLess, .a = stack_.read(right), .k = stack_[left].value};
        opposite = IfNotKLess;
    } else {
        test = {.operation = IfLess, .a = stack_.read(left), .k = Value::fromBits(stack_.read(right))};
    }
    const std::array origins{stack_[left].origin, stack_[right].origin};
    stack_.resize(fromTop(2));
    stack_.settleFrom(0);
    code_.noteOrigin(origins[0]);
    code_.noteOrigin(origins[1]);
    branch(test, opposite, when, target);
}

void Translator::branchOnEqual(bool when, int target) {
    using enum Operation;
    int variable = fromTop(2);
    int other = fromTop(1);
    if (stack_[variable].isConstant()) {
        std::swap(variable, other);
    }
    Instruction test{.operation = IfSame, .a = stack_.read(variable), .k = stack_[other].value};
    Operation opposite = IfNotSame;
    if (!stack_[other].isConstant() || (test.k.isNumber() && std::isnan(test.k.number()))) {
        test = {.operation = IfEqual, .a = test.a, .k = Value::fromBits(stack_.read(other))};
        opposite = IfNotEqual;
    } else if (test.k == Value(0.0)) {
        test.operation = IfZero;
        opposite = IfNotZero;
    }
    stack_.resize(fromTop(2));
    branch(test, opposite, when, target);
}

void Translator::branchOnTruth(bool when, bool keepsValue, int target) {
    const int slot = fromTop(1);
    const bool neverJumps = stack_[slot].isConstant() && stack_[slot].value.isNil() == when;
    if (neverJumps) {
        stack_.resize(slot);
        return;
    }
    const Instruction test{.operation = Operation::IfNotSame, .a = stack_.read(slot), .k = Value()};
    if (keepsValue) {
        labels_[target].joinsValues = true;
    } else {
        stack_.resize(slot);
    }
    branch(test, Operation::IfSame, when, target);
    stack_.resize(slot);
}

void Translator::forLoop(Opcode opcode, int target) {
    const int first = fromTop(opcode == Opcode::LForPrep ? 1 : 3);
    Instruction instruction{.a = registerOf(first), .k = 0.0};
    switch (opcode) {
    case Opcode::ForPrep:
        instruction.operation = Operation::ForPrepare;
        labels_[pc_ + 1].loopStep = stack_[first + 2].isNumber() ? stack_[first + 2].value.number() : 0;
        break;
    case Opcode::ForLoop:
        instruction.operation = labels_[target].loopStep > 0 ? Operation::ForLoopUp : Operation::ForLoop;
        instruction.k = labels_[target].loopStep;
        break;
    default: instruction.operation = opcode == Opcode::LForPrep ? Operation::EachPrepare : Operation::EachLoop; break;
    }
    stack_.settleFrom(0);
    const bool starts = opcode == Opcode::ForPrep || opcode == Opcode::LForPrep;
    for (int slot = first; starts && slot < stack_.depth(); ++slot) {
        note({slot});
    }
    jump(instruction, target);
    stack_.resize(starts ? first + 3 : first);
}

void Translator::call(int slot, int results) {
    const bool keepsAll = results == allResults;
    stack_.settleFrom(slot);
    note({slot});
    code_.emit({.operation = std::exchange(resultsAreOpen_, keepsAll) ? Operation::CallToTop : Operation::Call,
                .a = registerOf(slot),
                .b = static_cast<std::uint16_t>(stack_.depth() - slot - 1),
                .c = static_cast<std::uint16_t>(keepsAll ? 0 : results)});
    stack_.resize(slot);
    stack_.resize(keepsAll ? slot : slot + results);
}

void Translator::returnFrom(int slot) {
    const int count = stack_.depth() - slot;
    const bool open = std::exchange(resultsAreOpen_, false);
    if (open || count > 1) {
        stack_.settleFrom(slot);
        code_.emit({.operation = open ? Operation::ReturnToTop : Operation::ReturnMany,
                    .a = registerOf(slot),
                    .b = static_cast<std::uint16_t>(count)});
    } else if (count == 1) {
        code_.emit({.operation = Operation::ReturnOne, .a = stack_.read(slot)});
    } else {
        code_.emit({.operation = Operation::ReturnNone});
    }
}

} // namespace stillwell::lua
