#pragma once

#include "lua/vm/routine_builder.h"

#include <vector>

namespace stillwell::lua {

/// Where the value of a stack slot really is.
struct Operand {
    enum class Form : std::uint8_t {
        Register, ///< In the slot's own register, or in that of the local beneath that it was read from.
        Constant,
        Template ///< A new table that has not been made yet.
    };

    Form form = Form::Register;
    std::uint16_t place = 0; ///< The register.
    Origin origin;
    Value value; ///< The constant or the template.

    [[nodiscard]] bool isConstant() const { return form == Form::Constant; }
    [[nodiscard]] bool isNumber() const { return isConstant() && value.isNumber(); }
    [[nodiscard]] bool isKey() const { return isConstant() && !value.isNil(); }
    [[nodiscard]] bool isIn(std::uint16_t where) const { return form == Form::Register && place == where; }
};

constexpr std::uint16_t registerOf(int slot) {
    return static_cast<std::uint16_t>(slot * sizeof(Value));
}

/// The stack machine's stack, during translation. Pushing a constant or a local emits nothing, since the instruction
/// that uses the value can usually name it. That is safe because only a function's own code can change its locals.
class OperandStack {
public:
    explicit OperandStack(RoutineBuilder& code) : code_(code) {}

    [[nodiscard]] int depth() const { return static_cast<int>(slots_.size()); }
    Operand& operator[](int slot) { return slots_[slot]; }

    void push(Operand::Form form, Value value) { slots_.push_back({.form = form, .value = value}); }
    void pushLocal(int slot, Origin origin);
    /// Pops down to `slot`, and emits an instruction that computes that slot.
    void produce(int slot, Instruction instruction, Origin origin = {});
    /// Pops, or pushes values that are in their own registers.
    void resize(int newDepth);
    void popIntoLocal(int slot);

    /// A register that holds the slot's value.
    std::uint16_t read(int slot);
    /// Brings the slots from `first` up into their own registers.
    void settleFrom(int first);
    void settle(int slot);
    /// For a place that jumps reach, with every value in its own register.
    void join(int newDepth);

private:
    void copyTo(std::uint16_t destination, const Operand& operand);

    RoutineBuilder& code_;
    std::vector<Operand> slots_;
    int producer_ = -1; ///< The latest instruction from `produce`, whose destination can still be changed.
};

} // namespace stillwell::lua
