// A second, plain loop over the same instruction handlers, so that the fast one pays nothing for observers.
#include "lua/call_observer.h"
#include "lua/vm/control_operations.h"

namespace stillwell::lua {
namespace {

/// A fused instruction as its first half. The second half is still there, in the next instruction.
constexpr auto unfused = std::to_array<Operation>({
#define STILLWELL_LUA_ITSELF(name) Operation::name,
#define STILLWELL_LUA_FIRST(first, second) Operation::first,
    STILLWELL_LUA_OPERATIONS(STILLWELL_LUA_ITSELF) STILLWELL_LUA_FUSIONS(STILLWELL_LUA_FIRST)
#undef STILLWELL_LUA_ITSELF
#undef STILLWELL_LUA_FIRST
});

/// The functions that one run of the loop has announced, and not yet ended. An error ends them all.
class OpenCalls {
public:
    explicit OpenCalls(CallObserver& observer) : observer_(observer) {}
    OpenCalls(const OpenCalls&) = delete;
    OpenCalls& operator=(const OpenCalls&) = delete;
    ~OpenCalls() {
        while (count_ > 0) {
            leave();
        }
    }

    void enter(Objects heap, Frame frame, std::string_view name) {
        const Routine& routine = heap.routineOf(frame.closure());
        observer_.enterFunction(
            {name, heap.text(Value::handle(Kind::String, routine.file)), routine.lineDefined, routine.digest});
        ++count_;
    }
    void leave() {
        --count_;
        observer_.leaveFunction();
    }

private:
    CallObserver& observer_;
    int count_ = 0;
};

} // namespace

void interpretObserved(Machine& machine, Value* function, CallObserver& observer) {
    ControlOperations run{{{{.machine = machine, .heap = machine.heap, .pc = machine.heap.root().exit.data()}}}};
    OpenCalls calls(observer);
    run.enter(function, run.heap.routineOf(*function));
    calls.enter(run.heap, {run.base, run.pc}, {});
    while (run.pc->operation != Operation::Exit) {
        const Frame before{run.base, run.pc};
        switch (unfused[static_cast<std::size_t>(run.pc->operation)]) {
#define STILLWELL_LUA_CASE(name)                                                                                       \
    case Operation::name: run.do##name(); break;
            STILLWELL_LUA_OPERATIONS(STILLWELL_LUA_CASE)
#undef STILLWELL_LUA_CASE
        default: break;
        }
        // Only a call raises the base, and only a return lowers it.
        if (run.base > before.base) {
            calls.enter(run.heap, {run.base, run.pc}, calleeName(run.heap, before));
        } else if (run.base < before.base) {
            calls.leave();
        }
    }
}

} // namespace stillwell::lua
