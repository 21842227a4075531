#pragma once

#include "lua/call.h"
#include "lua/host.h"
#include "lua/vm/heap.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace stillwell::lua {

class PatternCache;

/// Thrown to end a script.
struct ScriptError {
    enum class Sort : std::uint8_t { Runtime, InHandler, OverBudget };

    std::string message;
    Sort sort = Sort::Runtime;
    bool unseen = true; ///< No `_ERRORMESSAGE` of the script's own has dealt with it.
};

/// A Lua function at work. The slot under `base` held the function, and now holds a link: the offset of the caller's
/// Call instruction in the upper half, and the closure's in the lower. That instruction tells where the caller's base
/// is.
struct Frame {
    Value* base = nullptr;
    Instruction* pc = nullptr;

    static Value link(Offset call, Value closure) {
        return Value::fromBits(std::uint64_t{call} << 32 | closure.index());
    }
    [[nodiscard]] Value closure() const { return Value::handle(Kind::Closure, base[-1].index()); }
    [[nodiscard]] Offset callOffset() const { return static_cast<Offset>(base[-1].identity() >> 32); }
};

inline Value* registerAt(Value* base, std::uint32_t byteOffset) {
    return reinterpret_cast<Value*>(reinterpret_cast<std::byte*>(base) + byteOffset);
}

using Formula = double (*)(double, double);

struct Builtin {
    std::string_view name;
    void (*run)(Call& call);
    /// A short cut for a call with `formulaArity` numbers. It is given any values as they are, and if it gives a NaN,
    /// which it must for those that are not numbers, `run` is called after all.
    Formula formula = nullptr;
    std::uint32_t formulaArity = ~0U;
};

/// A heap, and what it takes to run the code in it. Between outermost calls all but the heap is scratch, which is
/// why a State can be copied.
class Machine {
public:
    Machine(const Options& options, std::span<const Builtin> library);
    Machine(const Machine& other) : heap(other.heap), builtins(other.builtins) {}
    Machine& operator=(const Machine& other) = delete;

    Heap heap;
    Frame frame;                 ///< The innermost Lua function, as of when the interpreter last left its fast path.
    Value* top = nullptr;        ///< The end of the values in use, whenever native code runs.
    Value* stackLimit = nullptr; ///< Slots under it hold valid values. It is raised on demand.
    Host* host = nullptr;        ///< Null unless a call is running.
    bool ranAway = false;        ///< The last outermost call was ended by a budget.
    State* owner = nullptr;
    const Builtin* builtins;
    std::vector<Value> pinned;              ///< Kept alive for native code.
    std::string scratch;                    ///< For text that is built without running Lua code.
    std::shared_ptr<PatternCache> patterns; ///< Keyed by offsets, so dropped whenever those may change their meaning.

    // machine.cpp

    /// Runs `work` for a host, as an outermost call or inside one, and gives the message of an error that ends it.
    std::optional<Error> serve(Host& caller, State& state, const std::function<void()>& work);
    /// Gives the error that ends `work`, with its place and traceback. One over a budget passes through.
    std::optional<ScriptError> protect(const std::function<void()>& work);

    void reserveStack(Value* end) {
        if (end > stackLimit) [[unlikely]] {
            raiseStackLimit(end);
        }
    }
    void push(Value value) {
        reserveStack(top + 1);
        *top++ = value;
    }

    /// Calls `*function` with the values above it. Its results take their place, up to the top.
    void call(Value* function);
    /// Gives the first result.
    template <typename... Arguments>
    Value callForValue(Value function, Arguments... arguments);
    /// For a builtin or a host function.
    void callNative(Value* function);
    /// Puts the `function` tag method under a value that cannot be called. `origin` names the value in an error.
    void insertCallMethod(Value* function, Origin origin);
    /// Makes room for the routine, and brings the arguments under the top into the shape that it expects.
    void prepareFrame(Value* function, const Routine& routine);

    /// For when the meter's fuel is negative: ends the script, or collects.
    void pause();
    void collect();
    /// For library loops, in which nothing may be collected.
    void charge(std::size_t instructions) {
        heap.meter.charge(instructions);
        if (heap.meter.exhausted()) [[unlikely]] {
            raiseOverBudget();
        }
    }

    /// Whether `_ERRORMESSAGE` and `_ALERT` are still the default ones.
    bool leavesErrorsToHost();
    /// Passes the message to the script's own handler. False if it has none.
    bool notify(std::string_view message);
    [[noreturn]] void raise(std::string_view message);

    /// The Lua functions at work, the innermost first.
    [[nodiscard]] std::vector<Frame> frames() const;

private:
    /// How far calls have gone, which an error must undo.
    struct Progress {
        int entries = 0;
        int nativeCalls = 0;
        int handlers = 0;
    };

    static constexpr int maxNativeCalls = 400;
    static constexpr int stackSlots = 1 << 16;
    /// Of both, kept for `_ERRORMESSAGE` to run in after an overflow.
    static constexpr int handlerCalls = 40;
    static constexpr int handlerSlots = 2048;

    struct alignas(Value) Stacks {
        std::array<std::byte, stackSlots * sizeof(Value)> values;
        std::array<std::byte, maxNativeCalls * sizeof(Frame)> entries;
    };

    [[nodiscard]] Value* stackStart() const { return reinterpret_cast<Value*>(stacks_->values.data()); }
    /// The frames that were innermost each time native code called a Lua function.
    [[nodiscard]] Frame* entries() const { return reinterpret_cast<Frame*>(stacks_->entries.data()); }
    void begin(Host& caller, State& state);
    void raiseStackLimit(Value* end);
    [[noreturn]] void raiseOverBudget() const;

    std::unique_ptr<Stacks> stacks_; ///< Raw bytes, so that the part that is never used is never touched.
    Progress progress_;
};

/// Runs the closure in `*function`, with the values above it. In interpreter.cpp.
void interpret(Machine& machine, Value* function);
/// The same, in observed_interpreter.cpp.
void interpretObserved(Machine& machine, Value* function, CallObserver& observer);

template <typename... Arguments>
Value Machine::callForValue(Value function, Arguments... arguments) {
    Value* const slot = top;
    reserveStack(slot + 1 + sizeof...(arguments));
    Value* end = slot;
    *end++ = function;
    ((*end++ = arguments), ...);
    top = end;
    call(slot);
    const Value result = top > slot ? *slot : Value();
    top = slot;
    return result;
}

inline void Machine::callNative(Value* function) {
    constexpr int callCost = 6;
    heap.meter.charge(callCost);
    if (heap.meter.fuel < 0) [[unlikely]] {
        pause();
    }
    Value* result = top;
    Call arguments(*this, function + 1, static_cast<int>(result - function - 1));
    if (function->kind() == Kind::Builtin) {
        builtins[function->index()].run(arguments);
    } else {
        host->invoke(static_cast<int>(function->index()), arguments);
    }
    for (const Value* end = top; result < end;) {
        *function++ = *result++;
    }
    top = function;
}

} // namespace stillwell::lua
