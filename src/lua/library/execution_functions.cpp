#include "lua/bytecode/chunk.h"
#include "lua/compiler/compiler.h"
#include "lua/library/libraries.h"
#include "lua/vm/closures.h"
#include "lua/vm/diagnostics.h"
#include "lua/vm/semantics.h"
#include "lua/vm/tables.h"

namespace stillwell::lua {
namespace {

/// Empty for nil. It is charged for, as these texts are copied or searched.
std::string_view optionalText(Call& call, int index) {
    const std::string_view text = call[index].isNil() ? "" : call.checkString(index);
    call.charge(text.size());
    return text;
}

void reportToHost(Call& call, std::string_view text) {
    constexpr std::size_t reportCost = 10'000; // an endless loop of errors must not bury the host
    call.charge(reportCost + text.size());
    call.machine().host->report(text);
}

void luaAlert(Call& call) {
    std::string_view text = call.checkString(0);
    text.remove_suffix(text.ends_with('\n') ? 1 : 0);
    reportToHost(call, text);
}

void luaErrorMessage(Call& call) {
    Machine& machine = call.machine();
    const Value alert = readGlobal(machine, machine.heap.fixtures().alertName);
    if (alert.isFunction()) {
        call.charge(machine.frames().size());
        machine.callForValue(alert, intern(machine.heap, locate(machine, call.checkString(0)) + '\n'));
    }
}

void luaError(Call& call) {
    if (call[0].isNil()) {
        throw ScriptError{.message = "error() was called with no message", .unseen = false};
    }
    call.raise(call.checkString(0));
}

void luaAssert(Call& call) {
    if (call.checkPresent(0).isNil()) {
        call.raise(call[1].isNil() ? "assertion failed!" : fmt::format("assertion failed!  {}", call.checkString(1)));
    }
}

/// Runs `work`. If that fails, nothing of it stays on the stack, and the host hears of an error that nobody else has.
std::optional<ScriptError> attempt(Call& call, const std::function<void()>& work) {
    std::optional<ScriptError> error = call.machine().protect(work);
    if (error && error->unseen) {
        reportToHost(call, error->message);
    }
    return error;
}

void callWithList(Call& call) {
    Machine& machine = call.machine();
    const Table& list = checkTable(call, 1);
    const int count = listLength(machine, list);
    Value* const function = machine.top;
    machine.push(call[0]);
    for (int i = 1; i <= count; ++i) {
        machine.push(rawGet(machine.heap, list, plainNumber(i)));
    }
    call.charge(2 * (machine.top - function));
    machine.call(function);
}

/// Replaces `_ERRORMESSAGE` for as long as it lives.
class HandlerSwap {
public:
    HandlerSwap(Machine& machine, Value handler) : machine_(machine), pin_(machine.pinned.size()) {
        Heap& heap = machine.heap;
        machine.pinned.push_back(rawGet(heap, heap.globals(), heap.fixtures().handlerName));
        rawSet(heap, heap.globals(), heap.fixtures().handlerName, handler);
    }
    HandlerSwap(const HandlerSwap&) = delete;
    HandlerSwap& operator=(const HandlerSwap&) = delete;

    ~HandlerSwap() {
        Heap& heap = machine_.heap;
        try {
            rawSet(heap, heap.globals(), heap.fixtures().handlerName, machine_.pinned[pin_]);
        } catch (const std::bad_alloc&) {
            heap.meter.fill(0); // the script cannot go on with the wrong handler
        }
        machine_.pinned.resize(pin_);
    }

private:
    Machine& machine_;
    std::size_t pin_;
};

void luaCall(Call& call) {
    checkTable(call, 1);
    const bool isProtected = optionalText(call, 2).find('x') != std::string_view::npos;
    std::optional<HandlerSwap> swap;
    if (call.count() > 3) {
        swap.emplace(call.machine(), call[3]);
    }
    if (!isProtected) {
        callWithList(call);
    } else if (attempt(call, [&] { callWithList(call); })) {
        call.push(Value());
    }
}

void pushFailure(Call& call, std::string_view sort) {
    call.push(Value());
    call.pushString(sort);
}

/// Gives what `dostring` and `dofile` give.
void runLoaded(Call& call, const Result<Value>& function) {
    Machine& machine = call.machine();
    Value* const results = machine.top;
    bool unseen = false;
    const std::optional<ScriptError> error = attempt(call, [&] {
        if (function) {
            machine.push(*function);
            machine.call(results);
        } else {
            unseen = !machine.notify(function.error().message);
        }
    });
    if (error) {
        pushFailure(call, error->sort == ScriptError::Sort::InHandler ? "error in error handling" : "run-time error");
    } else if (!function) {
        constexpr std::size_t failureCost = 3000;
        call.charge(failureCost + function.error().message.size());
        if (unseen) {
            reportToHost(call, function.error().message + traceback(machine));
        }
        pushFailure(call, "syntax error");
    } else if (machine.top == results) {
        call.push(machine.heap.fixtures().noResults);
    }
}

std::string nameForString(std::string_view source) {
    constexpr std::size_t mostShown = 40;
    const std::string_view shown =
        source.substr(0, std::min(source.substr(0, mostShown).find_first_of("\r\n\x1b"), mostShown));
    return fmt::format("[string \"{}{}\"]", shown, shown.size() < source.size() ? "..." : "");
}

void luaDoString(Call& call) {
    const std::string_view script = call.checkString(0);
    std::string name = call[1].isNil() ? nameForString(script) : std::string(optionalText(call, 1));
    name.erase(0, name.starts_with('@') || name.starts_with('=') ? 1 : 0);
    // A string is not a file, so its line endings are left as they are.
    runLoaded(call, loadScript(heapOf(call), script, name, isChunk(script) ? readChunk : compile));
}

void luaDoFile(Call& call) {
    constexpr std::size_t readingCost = 10'000;
    call.charge(readingCost);
    const Result<Script> script = call.machine().host->load(optionalText(call, 0));
    if (script) {
        return runLoaded(call, loadScript(heapOf(call), script->bytes, script->name, readProgram));
    }
    if (call.machine().leavesErrorsToHost()) {
        reportToHost(call, locate(call.machine(), script.error().message));
    }
    pushFailure(call, "file error");
}

} // namespace

std::span<const Builtin> executionFunctions() {
    static constexpr auto functions = std::to_array<Builtin>({
        {"_ALERT", luaAlert},
        {"_ERRORMESSAGE", luaErrorMessage},
        {"error", luaError},
        {"assert", luaAssert},
        {"call", luaCall},
        {"dostring", luaDoString},
        {"dofile", luaDoFile},
    });
    return functions;
}

} // namespace stillwell::lua
