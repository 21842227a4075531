#pragma once

#include <cstdint>
#include <string_view>

namespace stillwell::lua {

/// A function written in Lua, as it begins. The texts last only for the call that is given them.
struct EnteredFunction {
    std::string_view name; ///< The variable or field that it was called by. Empty when native code called it.
    std::string_view file;
    int lineDefined = 0;      ///< 0 for a main chunk.
    std::uint64_t digest = 0; ///< Of its code, which tells apart two functions on one line.
};

/// Is told of every Lua function that begins and ends, for a profile. It must not use the State.
/// Scripts do exactly what they would do unobserved, down to their budgets, but in a slower interpreter.
class CallObserver {
public:
    virtual ~CallObserver() = default;

    virtual void enterFunction(const EnteredFunction& function) = 0;
    /// Once for each `enterFunction`, the innermost first, also when an error ends the function.
    virtual void leaveFunction() noexcept = 0;
};

} // namespace stillwell::lua
