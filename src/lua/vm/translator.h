#pragma once

#include "lua/bytecode/prototype.h"
#include "lua/bytecode/verifier.h"
#include "lua/vm/operand_stack.h"

namespace stillwell::lua {

/// Turns verified stack code into register code, one function after another.
class Translator {
public:
    Translator(Heap& heap, Value file) : heap_(heap), file_(file) {}

    /// Gives a Routine.
    Value translate(const Prototype& function, const Flow& flow);

private:
    struct PendingJump {
        int instruction;
        int targetPc;
    };

    /// Of a constructor.
    struct Entry {
        Value key;
        int slot; ///< Of its value.
    };

    struct Label {
        int instruction = 0;
        bool joinsValues = false; ///< Paths bring different values on top, so that has no name.
        double loopStep = 0;      ///< Of the `for` whose body starts here, if it is a constant.
    };

    // translator.cpp
    void translateCode(const Flow& flow);
    /// False if control cannot go on to the next instruction.
    bool step(StackInstruction instruction);
    [[nodiscard]] std::uint64_t digest() const;
    [[nodiscard]] int fromTop(int count) const { return stack_.depth() - count; }
    Value kept(std::size_t index, const std::string& text);
    Value string(int index) { return kept(index, function_->strings[index]); }
    void pushLocal(int slot);
    /// Records the origins of these slots for the next instruction, whose errors may name them.
    void note(std::initializer_list<int> slots);
    std::uint16_t cacheFor(Value key);
    Instruction access(int table, Operation withConstant, Operation withRegister);
    void getTable();
    void pushSelf(Value name);
    void setTable(int table);
    void storeBatch(StackInstruction instruction);
    void storeInTemplate(int table);
    void arithmetic(Operation plain, Operation constantRight, Operation constantLeft);
    void gather(Operation operation, int count, Value constant);

    // translate_control.cpp
    bool controlStep(StackInstruction instruction);
    void jump(const Instruction& instruction, int target);
    void branch(Instruction test, Operation opposite, bool when, int target);
    void branchOnLess(bool swapped, bool when, int target);
    void branchOnEqual(bool when, int target);
    void branchOnTruth(bool when, bool keepsValue, int target);
    void forLoop(Opcode opcode, int target);
    void call(int slot, int results);
    void returnFrom(int slot);

    Heap& heap_;
    Value file_;
    const Prototype* function_ = nullptr;
    LocalNames* localNames_ = nullptr;
    RoutineBuilder code_;
    OperandStack stack_{code_};
    std::vector<Value> routines_;
    std::vector<Value> strings_; ///< The constants, and then the names of locals. Nil until used.
    std::vector<Label> labels_;  ///< By pc.
    std::vector<PendingJump> jumps_;
    std::vector<Entry> entries_; ///< Of the batch being stored, in the order of storing.
    int pc_ = 0;
    bool resultsAreOpen_ = false; ///< The latest instruction was a call that keeps all its results.
};

} // namespace stillwell::lua
