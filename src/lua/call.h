#pragma once

#include "lua/value.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace stillwell::lua {

class Machine;
class State;

struct SourcePlace {
    std::string file;
    int line = 0; ///< From 1; 0 in a stripped chunk.

    /// `file:line`, or the file alone.
    [[nodiscard]] std::string text() const;
};

/// A Lua function that is at work.
struct ActiveFunction {
    SourcePlace place;   ///< How far it has come.
    int lineDefined = 0; ///< 0 for a main chunk.
    std::string name;    ///< The variable or field that it was called by, if any.
};

/// A native function's arguments and results. Arguments count from 0.
///
/// `raise`, the `check` functions and an exhausted budget leave the function by an exception. Let it pass.
class Call {
public:
    Call(Machine& machine, Value* arguments, int count) : machine_(machine), arguments_(arguments), count_(count) {}

    [[nodiscard]] int count() const { return count_; }
    /// Nil past the last argument.
    [[nodiscard]] Value operator[](int index) const { return index < count_ ? arguments_[index] : Value(); }
    [[nodiscard]] std::span<const Value> arguments() const { return {arguments_, arguments_ + count_}; }

    /// A number, or a string that reads as one.
    [[nodiscard]] std::optional<double> number(int index) const {
        const Value value = (*this)[index];
        return value.isNumber() ? value.number() : convertedNumber(value);
    }
    /// A string, or a number as Lua prints it. The argument becomes that string, so the text lasts until the
    /// function returns.
    std::optional<std::string_view> string(int index);

    // These raise "bad argument" errors.
    [[nodiscard]] double checkNumber(int index) const {
        const Value value = (*this)[index];
        return value.isNumber() ? value.number() : checkConvertedNumber(index);
    }
    /// Cut toward zero, and clamped to the range of an int.
    [[nodiscard]] int checkInteger(int index) const {
        constexpr double most = std::numeric_limits<int>::max();
        const double exact = checkNumber(index);
        return exact == exact ? static_cast<int>(std::clamp(exact, -most, most)) : 0;
    }
    std::string_view checkString(int index);
    /// For the C library, so it must hold no zero byte.
    const char* checkCString(int index);
    Value check(int index, Type type) const;
    Value checkPresent(int index) const;

    /// Adds a result.
    void push(Value result);
    void pushString(std::string_view text);

    [[noreturn]] void raise(std::string_view message) const;
    [[noreturn]] void raiseBadArgument(int index, std::string_view problem) const;

    /// Counts long work against the budget, in instructions of about 3 ns.
    void charge(std::size_t instructions) const;

    /// Where the calling script stands.
    [[nodiscard]] SourcePlace caller() const;
    /// The script that called, for level 0; its caller, for 1; and so on. Native functions do not count.
    [[nodiscard]] std::optional<ActiveFunction> activeFunction(std::size_t level) const;
    /// For tables, userdata and globals, and to run more Lua code.
    [[nodiscard]] State& state() const;
    /// For the built-in libraries.
    [[nodiscard]] Machine& machine() const { return machine_; }

private:
    [[nodiscard]] std::optional<double> convertedNumber(Value value) const;
    [[nodiscard]] double checkConvertedNumber(int index) const;
    [[noreturn]] void raiseWrongType(int index, Type expected) const;

    Machine& machine_;
    Value* arguments_;
    int count_;
};

} // namespace stillwell::lua
