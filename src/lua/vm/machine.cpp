#include "lua/vm/machine.h"

#include "lua/vm/collector.h"
#include "lua/vm/diagnostics.h"
#include "lua/vm/tables.h"
#include "lua/vm/tags.h"

namespace stillwell::lua {
namespace {

void createFixtures(Heap& heap) {
    Fixtures& fixtures = heap.fixtures();
    fixtures.countKey = intern(heap, "n");
    fixtures.handlerName = intern(heap, "_ERRORMESSAGE");
    fixtures.alertName = intern(heap, "_ALERT");
    fixtures.tostringName = intern(heap, "tostring");
    fixtures.noResults = makeUserdata(heap, tagOf(Type::Userdata), {});
    for (int event = 0; event < eventCount; ++event) {
        fixtures.events[event] = intern(heap, eventNames[event]);
    }
    for (Value& name : fixtures.typeNames) {
        name = intern(heap, typeName(static_cast<Type>(makeTag(heap))));
    }
}

/// Calls a function when it goes out of scope.
template <typename Action>
struct AtExit {
    Action action;

    ~AtExit() { action(); }
};
template <typename Action>
AtExit(Action) -> AtExit<Action>;

} // namespace

Machine::Machine(const Options& options, std::span<const Builtin> library) : heap(options), builtins(library.data()) {
    createStringSet(heap);
    createFixtures(heap);
    constexpr int libraryGlobals = 100;
    heap.root().globals = makeTable(heap, libraryGlobals).index();
}

void Machine::begin(Host& caller, State& state) {
    if (!stacks_) {
        stacks_ = std::make_unique_for_overwrite<Stacks>();
    }
    // What earlier calls left on the stack must not be seen: a copy of the State would not have it.
    top = stackLimit = stackStart();
    frame = {};
    progress_ = {};
    host = &caller;
    owner = &state;
    heap.renewAllowance();
    heap.meter.fill(heap.root().options.instructionBudget);
    if (heap.collectionIsDue()) {
        heap.meter.requestPause();
    }
}

std::optional<Error> Machine::serve(Host& caller, State& state, const std::function<void()>& work) {
    const auto guarded = [&] {
        std::optional<ScriptError> error = protect(work);
        return error ? std::optional(Error{std::move(error->message)}) : std::nullopt;
    };
    const AtExit restore{[this, outer = host] { host = outer; }};
    if (host != nullptr) {
        host = &caller;
        return guarded();
    }
    begin(caller, state);
    ranAway = false;
    std::string message;
    try {
        return guarded();
    } catch (const ScriptError& error) {
        message = locate(*this, error.message);
    } catch (const std::bad_alloc&) {
        message = locate(*this, outOfMemoryMessage(heap));
    }
    ranAway = true;
    // Free what the runaway left now, as the next script needs room even to be loaded.
    frame = {};
    top = stackStart();
    pinned = {};
    scratch = std::string();
    collect();
    return Error{std::move(message)};
}

std::optional<ScriptError> Machine::protect(const std::function<void()>& work) {
    const auto undo = [this, frameBefore = frame, topBefore = top, before = progress_, pins = pinned.size()] {
        frame = frameBefore;
        top = topBefore;
        progress_ = before;
        pinned.resize(pins);
        if (progress_.handlers == 0) {
            stackLimit = std::min(stackLimit, stackStart() + stackSlots - handlerSlots);
        }
    };
    const int nativeCallsBefore = progress_.nativeCalls;
    try {
        work();
        return std::nullopt;
    } catch (ScriptError& error) {
        // Nothing is undone while an error travels, so the frames are still those of the moment it was raised.
        if (error.sort == ScriptError::Sort::OverBudget) {
            throw;
        }
        error.message = locate(*this, error.message);
        constexpr std::size_t unwindingCost = 1500; // for each native call
        heap.meter.charge(unwindingCost * (1 + progress_.nativeCalls - nativeCallsBefore) + 3 * (top - stackStart()) +
                          error.message.size());
        undo();
        return std::move(error);
    } catch (const std::bad_alloc&) {
        throw;
    } catch (...) {
        undo(); // a host's own exception, which it may catch further out
        throw;
    }
}

void Machine::raiseStackLimit(Value* end) {
    Value* const last = stackStart() + stackSlots - (progress_.handlers > 0 ? 0 : handlerSlots);
    if (end > last) {
        raise("stack overflow");
    }
    constexpr std::ptrdiff_t step = 32;
    Value* const limit = end + std::min(step, last - end);
    std::fill(stackLimit, limit, Value());
    stackLimit = limit;
}

void Machine::call(Value* function) {
    if (progress_.nativeCalls >= maxNativeCalls - (progress_.handlers > 0 ? 0 : handlerCalls)) [[unlikely]] {
        raise("stack overflow");
    }
    if (!function->isFunction()) [[unlikely]] {
        insertCallMethod(function, {});
    }
    ++progress_.nativeCalls;
    if (function->kind() == Kind::Closure) {
        constexpr int entryCost = 4;
        heap.meter.charge(entryCost);
        const Routine& routine = heap.routineOf(*function);
        if (top - function - 1 < routine.plainArity || registerAt(function + 1, routine.frameBytes) > stackLimit) {
            prepareFrame(function, routine);
        }
        entries()[progress_.entries++] = frame;
        if (host->observer != nullptr) [[unlikely]] {
            interpretObserved(*this, function, *host->observer);
        } else {
            interpret(*this, function);
        }
        frame = entries()[--progress_.entries];
    } else {
        callNative(function);
    }
    --progress_.nativeCalls;
}

void Machine::insertCallMethod(Value* function, Origin origin) {
    const Value method = heap.tagMethod(heap.tag(*function), Event::Function);
    if (method.isNil()) {
        raise("attempt to call " + describeOperand(heap, *function, origin));
    }
    push(Value());
    std::copy_backward(function, top - 1, top);
    *function = method;
}

void Machine::prepareFrame(Value* function, const Routine& routine) {
    reserveStack(registerAt(function + 1, routine.frameBytes));
    Value* const extras = function + 1 + routine.parameterCount;
    for (; top < extras; ++top) {
        *top = Value();
    }
    if (routine.isVararg) {
        *extras = makeArgumentTable(heap, {extras, top});
    }
}

void Machine::pause() {
    charge(0);
    heap.meter.resume();
    if (heap.collectionIsDue()) {
        collect();
    }
}

void Machine::collect() {
    Collection collection(heap);
    // A frame may hold values that its code is done with. Those under the top are kept alive, and those above are
    // wiped, so none ever dangles.
    collection.mark({stackStart(), top});
    std::fill(top, stackLimit, Value());
    for (const Frame& running : frames()) {
        collection.mark(running.closure());
    }
    collection.mark(pinned);
    collection.finish(*host);
    patterns.reset();
}

void Machine::raiseOverBudget() const {
    throw ScriptError{.message =
                          fmt::format("the script is still running after {} instructions; look for an endless loop",
                                      heap.root().options.instructionBudget),
                      .sort = ScriptError::Sort::OverBudget};
}

bool Machine::leavesErrorsToHost() {
    const Fixtures& fixtures = heap.fixtures();
    return rawGet(heap, heap.globals(), fixtures.handlerName).isSame(fixtures.defaultHandler) &&
           rawGet(heap, heap.globals(), fixtures.alertName).isSame(fixtures.defaultAlert);
}

bool Machine::notify(std::string_view message) {
    if (leavesErrorsToHost()) {
        return false;
    }
    if (const Value handler = rawGet(heap, heap.globals(), heap.fixtures().handlerName); handler.isFunction()) {
        constexpr int maxHandlers = 8;
        if (++progress_.handlers > maxHandlers) {
            throw ScriptError{.message = fmt::format("error in error handling: {}", message),
                              .sort = ScriptError::Sort::InHandler};
        }
        callForValue(handler, intern(heap, message));
        --progress_.handlers;
    }
    return true;
}

void Machine::raise(std::string_view message) {
    ScriptError error{.message = std::string(message)};
    error.unseen = !notify(error.message);
    throw std::move(error);
}

std::vector<Frame> Machine::frames() const {
    const Offset exit = heap.offsetOf(heap.root().exit.data());
    std::vector<Frame> found;
    int entry = progress_.entries;
    for (Frame at = frame; at.base != nullptr;) {
        found.push_back(at);
        if (at.callOffset() == exit) {
            at = entries()[--entry];
        } else {
            auto& caller = heap.at<Instruction>(at.callOffset());
            at = {.base = at.base - 1 - caller.a / sizeof(Value), .pc = &caller};
        }
    }
    return found;
}

} // namespace stillwell::lua
