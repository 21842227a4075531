#include "lua/vm/operand_stack.h"

namespace stillwell::lua {

void OperandStack::pushLocal(int slot, Origin origin) {
    if (slots_[slot].form == Operand::Form::Template) {
        settle(slot);
    }
    slots_.push_back(slots_[slot]);
    slots_.back().origin = origin;
}

void OperandStack::produce(int slot, Instruction instruction, Origin origin) {
    slots_.resize(slot + 1);
    slots_[slot] = {.place = registerOf(slot), .origin = origin};
    producer_ = code_.size();
    code_.emit(instruction).a = registerOf(slot);
}

void OperandStack::resize(int newDepth) {
    while (depth() < newDepth) {
        slots_.push_back({.place = registerOf(depth())});
    }
    slots_.resize(newDepth);
}

void OperandStack::join(int newDepth) {
    resize(newDepth);
    for (int slot = 0; slot < newDepth; ++slot) {
        slots_[slot] = {.place = registerOf(slot), .origin = slots_[slot].origin};
    }
    producer_ = -1;
}

void OperandStack::popIntoLocal(int slot) {
    const int top = depth() - 1;
    const std::uint16_t local = registerOf(slot);
    for (int reader = slot + 1; reader < top; ++reader) {
        if (slots_[reader].isIn(local)) {
            settle(reader); // it stands for the old value
        }
    }
    const bool justProduced = producer_ >= 0 && producer_ == code_.size() - 1 && code_[producer_].a == registerOf(top);
    if (justProduced && slots_[top].isIn(registerOf(top))) {
        code_[producer_].a = local;
    } else {
        copyTo(local, slots_[top]);
    }
    slots_.pop_back();
    slots_[slot] = {.place = local};
}

std::uint16_t OperandStack::read(int slot) {
    if (slots_[slot].form != Operand::Form::Register) {
        settle(slot);
    }
    return slots_[slot].place;
}

void OperandStack::settleFrom(int first) {
    for (int slot = first; slot < depth(); ++slot) {
        settle(slot);
    }
}

void OperandStack::settle(int slot) {
    Operand& operand = slots_[slot];
    if (!operand.isIn(registerOf(slot))) {
        copyTo(registerOf(slot), operand);
        operand.form = Operand::Form::Register;
        operand.place = registerOf(slot);
    }
}

void OperandStack::copyTo(std::uint16_t destination, const Operand& operand) {
    if (operand.form != Operand::Form::Register) {
        code_.emit({.operation = operand.isConstant() ? Operation::Load : Operation::NewTable,
                    .a = destination,
                    .k = operand.value});
    } else if (operand.place != destination) {
        code_.emit({.operation = Operation::Move, .a = destination, .b = operand.place});
    }
}

} // namespace stillwell::lua
