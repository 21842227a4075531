#pragma once

#include "lua/vm/semantics.h"
#include "lua/vm/tables.h"

// The interpreter is fast only while its state stays in the processor's registers. For that, all of its functions must
// be inlined into `interpret`, and its address must never leave there.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define STILLWELL_LUA_INLINE [[gnu::always_inline]]
#else
#define STILLWELL_LUA_INLINE
#endif

namespace stillwell::lua {

/// For the parts of a condition, which `[[likely]]` does not reach.
STILLWELL_LUA_INLINE inline bool usually(bool condition) {
#ifdef __GNUC__
    return __builtin_expect(static_cast<long>(condition), 1) != 0;
#else
    return condition;
#endif
}

/// The interpreter's registers. Each `do` function of the classes built on this runs one instruction, and moves `pc`
/// on.
struct Core {
    Machine& machine;
    Objects heap;
    Value* base = nullptr;
    Instruction* pc = nullptr;

    [[nodiscard]] STILLWELL_LUA_INLINE Value& a() const { return *registerAt(base, pc->a); }
    [[nodiscard]] STILLWELL_LUA_INLINE Value& b() const { return *registerAt(base, pc->b); }
    [[nodiscard]] STILLWELL_LUA_INLINE Value& c() const { return *registerAt(base, pc->c); }
    [[nodiscard]] STILLWELL_LUA_INLINE Value& second() const { return *registerAt(base, pc->extra()); }

    STILLWELL_LUA_INLINE void give(Value result) {
        a() = result;
        ++pc;
    }

    /// Must come before anything that may throw.
    STILLWELL_LUA_INLINE void publish() const {
        machine.frame.base = base;
        machine.frame.pc = pc;
    }

    /// Must come before anything that may call a function or collect.
    [[nodiscard]] STILLWELL_LUA_INLINE Machine& slowPath() const {
        publish();
        machine.top = registerAt(base, heap.routineOf(base[-1]).frameBytes);
        return machine;
    }

    STILLWELL_LUA_INLINE void spend(std::int64_t fuel) const {
        machine.heap.meter.fuel -= fuel;
        if (machine.heap.meter.fuel < 0) [[unlikely]] {
            slowPath().pause();
        }
    }

    STILLWELL_LUA_INLINE void jump() {
        pc = reinterpret_cast<Instruction*>(reinterpret_cast<std::byte*>(pc + 1) + pc->jump());
    }

    STILLWELL_LUA_INLINE void jumpIf(bool condition) {
        if (condition) {
            jump();
        } else {
            ++pc;
        }
    }

    STILLWELL_LUA_INLINE void jumpBack() {
        spend(-pc->jump());
        jump();
    }
};

} // namespace stillwell::lua
