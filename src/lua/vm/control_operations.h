#pragma once

#include "lua/vm/diagnostics.h"
#include "lua/vm/value_operations.h"

namespace stillwell::lua {

/// The instructions that loop, call and return.
struct ControlOperations : ValueOperations {
    STILLWELL_LUA_INLINE void doJump() { jump(); }
    STILLWELL_LUA_INLINE void doLoop() { jumpBack(); }

    STILLWELL_LUA_INLINE static bool isPast(double counter, double limit, double step) {
        return step > 0 ? counter > limit : counter < limit;
    }

    STILLWELL_LUA_INLINE void doForPrepare() {
        Value* const loop = &a();
        if (std::isnan(loop[0].number() + loop[1].number() + loop[2].number())) [[unlikely]] {
            convertLoopValues(slowPath(), loop);
        }
        jumpIf(isPast(loop[0].number(), loop[1].number(), loop[2].number()));
    }

    STILLWELL_LUA_INLINE void stepCounter(double step, double direction) {
        Value* const loop = &a();
        const double counter = loop[0].number() + step;
        if (std::isnan(counter)) [[unlikely]] {
            if (!loop[0].isNumber()) {
                slowPath().raise("the variable of a numeric 'for' must stay a number");
            }
            loop[0] = counter;
        } else {
            loop[0] = plainNumber(counter);
        }
        if (isPast(counter, loop[1].number(), direction)) [[unlikely]] {
            ++pc;
        } else {
            jumpBack();
        }
    }

    STILLWELL_LUA_INLINE void doForLoop() { stepCounter((&a())[2].number(), (&a())[2].number()); }
    STILLWELL_LUA_INLINE void doForLoopUp() { stepCounter(pc->k.number(), 1); }

    /// Moves the loop to the first entry from this slot on, and gives its slot: past the mask if there is none.
    [[nodiscard]] STILLWELL_LUA_INLINE std::uint32_t visit(const Table& table, std::uint32_t from) const {
        const std::uint32_t index = nextFilled(machine.heap, table, from);
        if (index <= table.mask) [[likely]] {
            (&a())[1] = heap.slots(table)[index].key;
            (&a())[2] = heap.slots(table)[index].value;
        }
        return index;
    }

    STILLWELL_LUA_INLINE void doEachPrepare() {
        if (!a().isTable()) [[unlikely]] {
            raiseOperandError(slowPath(), "go through", a(), 0);
        }
        const Table& table = heap.table(a());
        jumpIf(visit(table, 0) > table.mask);
    }

    STILLWELL_LUA_INLINE void doEachLoop() {
        if (!a().isTable()) [[unlikely]] {
            slowPath().raise("the chunk is damaged: a loop has no table");
        }
        const Table& table = heap.table(a());
        const Value key = (&a())[1];
        std::uint32_t from = (pc->extra() & table.mask) + 1;
        if (!usually(heap.slots(table)[from - 1].key.isSame(key)) || !usually(!key.isNil())) {
            from = slotAfter(slowPath(), table, key);
        }
        const std::uint32_t index = visit(table, from);
        pc->k = Value::fromBits(index);
        if (index <= table.mask) [[likely]] {
            jumpBack();
        } else {
            ++pc;
        }
    }

    /// The arguments must be in shape, and there must be room for the frame.
    STILLWELL_LUA_INLINE void enter(Value* function, Routine& routine) {
        *function = Frame::link(heap.offsetOf(pc), *function);
        base = function + 1;
        pc = routine.code();
        spend(routine.codeBytes);
    }

    /// At the Call instruction, with its results in place up to `end`.
    STILLWELL_LUA_INLINE void finishCall(Value* results, Value* end) {
        machine.top = end;
        for (; !usually(end >= results + pc->c); ++end) {
            *end = Value();
        }
        ++pc;
    }

    STILLWELL_LUA_INLINE void call(Value* function, std::uint32_t count) {
        if (function->kind() == Kind::Closure) [[likely]] {
            Routine& routine = heap.routineOf(*function);
            if (!usually(count >= routine.plainArity) ||
                !usually(registerAt(function + 1, routine.frameBytes) <= machine.stackLimit)) {
                publish();
                machine.top = function + 1 + count;
                machine.prepareFrame(function, routine);
            }
            return enter(function, routine);
        }
        if (function->kind() == Kind::Builtin && machine.builtins[function->index()].formulaArity == count) {
            constexpr int formulaCost = 8;
            machine.heap.meter.charge(formulaCost);
            const double result =
                machine.builtins[function->index()].formula(function[1].number(), function[count].number());
            if (!std::isnan(result)) [[likely]] {
                *function = plainNumber(result);
                return finishCall(function, function + 1);
            }
        }
        publish();
        machine.top = function + 1 + count;
        if (callOther(machine, function)) [[likely]] {
            finishCall(function, machine.top);
        } else {
            enter(function, heap.routineOf(*function));
        }
    }

    /// False if a tag method written in Lua took the function's place, and is ready to be entered.
    static bool callOther(Machine& machine, Value* function);

    STILLWELL_LUA_INLINE void doCall() { call(&a(), pc->b); }
    STILLWELL_LUA_INLINE void doCallToTop() { call(&a(), static_cast<std::uint32_t>(machine.top - &a() - 1)); }

    /// Goes back to the caller's Call instruction, and gives the place for the results.
    STILLWELL_LUA_INLINE Value* leave() {
        Value* const results = base - 1;
        pc = &heap.at<Instruction>(Frame{.base = base}.callOffset());
        base = reinterpret_cast<Value*>(reinterpret_cast<std::byte*>(results) - pc->a);
        return results;
    }

    STILLWELL_LUA_INLINE void doReturnNone() {
        Value* const results = leave();
        finishCall(results, results);
    }

    STILLWELL_LUA_INLINE void doReturnOne() {
        const Value result = a();
        Value* const results = leave();
        *results = result;
        finishCall(results, results + 1);
    }

    STILLWELL_LUA_INLINE void returnRange(const Value* first, const Value* last) {
        Value* const results = leave();
        Value* end = results;
        while (first < last) {
            *end++ = *first++;
        }
        finishCall(results, end);
    }

    STILLWELL_LUA_INLINE void doReturnMany() { returnRange(&a(), &a() + pc->b); }
    STILLWELL_LUA_INLINE void doReturnToTop() {
        machine.heap.meter.chargeBytes((machine.top - &a()) * sizeof(Value));
        returnRange(&a(), machine.top);
    }
};

} // namespace stillwell::lua
