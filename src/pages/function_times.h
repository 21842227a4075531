#pragma once

#include "lua/call_observer.h"

#include <chrono>
#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace stillwell::pages {

/// Adds up the real time that each Lua function takes.
class FunctionTimes final : public lua::CallObserver {
public:
    using Clock = std::chrono::steady_clock;

    struct Function {
        std::string name; ///< The first that it was called by.
        std::string place;
        std::int64_t calls = 0;
        Clock::duration own{};   ///< With the bindings and library functions that it called, but no Lua function.
        Clock::duration total{}; ///< With all that it called. A recursion counts once.
        Clock::duration worst{}; ///< The longest total of one call.
        int running = 0;
    };

    static constexpr std::size_t mostFunctions = 2000;
    /// Under one outermost function. Later calls count as their caller's own time, so that a runaway still ends soon.
    static constexpr int mostTimedCalls = 1'000'000;

    void enterFunction(const lua::EnteredFunction& entered) override;
    void leaveFunction() noexcept override;
    /// Names the next function, if native code calls it.
    void expect(std::string_view callback) { expected_ = callback; }

    /// By own time, the dearest last.
    [[nodiscard]] std::vector<const Function*> ranking() const;
    /// Not while a script runs.
    void clear() { functions_.clear(); }

private:
    struct OpenCall {
        Function* function;
        Clock::time_point start;
        Clock::duration inCallees{};
    };

    Function* recordOf(const lua::EnteredFunction& entered);

    std::map<std::tuple<std::uint64_t, int, std::string>, Function, std::less<>> functions_; ///< Digest, line, file.
    std::vector<OpenCall> open_;
    std::string expected_;
    int timedCalls_ = 0;
    int untimedDepth_ = 0;
};

} // namespace stillwell::pages
