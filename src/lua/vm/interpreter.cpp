#include "lua/vm/control_operations.h"

namespace stillwell::lua {
namespace {

struct Interpreter : ControlOperations {
#define STILLWELL_LUA_FUSE(first, second)                                                                              \
    STILLWELL_LUA_INLINE void do##first##Then##second() {                                                              \
        do                                                                                                             \
            ##first();                                                                                                 \
        do                                                                                                             \
            ##second();                                                                                                \
    }
    STILLWELL_LUA_FUSIONS(STILLWELL_LUA_FUSE)
#undef STILLWELL_LUA_FUSE
};

} // namespace

[[gnu::noinline]] bool ControlOperations::callOther(Machine& machine, Value* function) {
    if (!function->isFunction()) [[unlikely]] {
        machine.insertCallMethod(function, operandOrigin(machine, 0));
        if (function->kind() == Kind::Closure) {
            machine.prepareFrame(function, machine.heap.routineOf(*function));
            return false;
        }
    }
    machine.callNative(function);
    return true;
}

// With computed goto each handler ends in a jump of its own, which the processor can predict from what came before.
// clang-format off
#define STILLWELL_LUA_EACH_HANDLER STILLWELL_LUA_OPERATIONS(STILLWELL_LUA_HANDLER) STILLWELL_LUA_FUSIONS(STILLWELL_LUA_FUSED)
#define STILLWELL_LUA_FUSED(first, second) STILLWELL_LUA_HANDLER(first##Then##second)

void interpret(Machine& machine, Value* function) {
    Interpreter run{{{{{.machine = machine, .heap = machine.heap, .pc = machine.heap.root().exit.data()}}}}};
    run.enter(function, run.heap.routineOf(*function));
#ifdef __GNUC__
#define STILLWELL_LUA_HANDLER(name) &&on##name,
    static const void* const handlers[] = {STILLWELL_LUA_EACH_HANDLER &&onExit};
#undef STILLWELL_LUA_HANDLER
#define STILLWELL_LUA_DISPATCH goto* handlers[static_cast<std::size_t>(run.pc->operation)];
#define STILLWELL_LUA_HANDLER(name) on##name: run.do##name(); STILLWELL_LUA_DISPATCH
    STILLWELL_LUA_DISPATCH
    STILLWELL_LUA_EACH_HANDLER
onExit:;
#else
#define STILLWELL_LUA_HANDLER(name) case Operation::name: run.do##name(); break;
    while (true) {
        switch (run.pc->operation) {
            STILLWELL_LUA_EACH_HANDLER
        case Operation::Exit:
            return;
        }
    }
#endif
}
// clang-format on

} // namespace stillwell::lua
