#pragma once

#include "lua/bytecode/opcodes.h"

#include <string>
#include <string_view>
#include <vector>

namespace stillwell::lua {

// The limits of stock Lua 4.0 for one function. Our compiler keeps to them, so that the game can run its chunks.
constexpr int maxStackSlots = 250;
constexpr int maxLocals = 200;
constexpr int maxParameters = 100;
constexpr int maxUpvalues = 32;

constexpr int maxFunctionNesting = 200;

struct LocalVariable {
    std::string name;
    int firstPc = 0;
    int endPc = 0; ///< The first instruction after its scope.
};

/// A compiled function: what the compiler makes, and a chunk stores.
struct Prototype {
    int lineDefined = 0;
    int parameterCount = 0;
    bool isVararg = false; ///< If so, the table `arg` is in the slot after the parameters.
    int stackSlots = 0;
    std::vector<LocalVariable> locals; ///< In order of declaration. Empty when stripped.
    std::vector<int> lines;            ///< One for each instruction. Empty when stripped.
    std::vector<std::string> strings;
    std::vector<double> numbers;
    std::vector<Prototype> functions;
    std::vector<StackInstruction> code;
};

struct Program {
    std::string file; ///< For error messages.
    Prototype main;
};

/// Finds the names of locals while a function's code is walked from start to end.
class LocalNames {
public:
    explicit LocalNames(const Prototype& function) : locals_(function.locals) {}

    /// Null if the slot has no name there. `pc` must not go down from one call to the next.
    const LocalVariable* find(int slot, int pc) {
        for (; next_ < locals_.size() && locals_[next_].firstPc <= pc; ++next_) {
            leaveScopes(locals_[next_].firstPc);
            inScope_.push_back(&locals_[next_]);
        }
        leaveScopes(pc);
        return static_cast<std::size_t>(slot) < inScope_.size() ? inScope_[slot] : nullptr;
    }

private:
    void leaveScopes(int pc) {
        while (!inScope_.empty() && inScope_.back()->endPc <= pc) {
            inScope_.pop_back();
        }
    }

    const std::vector<LocalVariable>& locals_;
    std::vector<const LocalVariable*> inScope_;
    std::size_t next_ = 0;
};

} // namespace stillwell::lua
