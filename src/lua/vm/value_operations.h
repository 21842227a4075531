#pragma once

#include "lua/vm/access_operations.h"

#include <cmath>
#include <functional>

namespace stillwell::lua {

/// The instructions that compute and compare. Every value that is not a number is a NaN, so they work on the bits as
/// they are, and look at types only if the result is a NaN or the comparison has no answer.
struct ValueOperations : AccessOperations {
    template <typename Operator>
    STILLWELL_LUA_INLINE void compute(Event event, const Value& left, const Value& right) {
        const double result = Operator()(left.number(), right.number());
        if (std::isnan(result)) [[unlikely]] {
            return give(arithmetic(slowPath(), event, left, right));
        }
        give(plainNumber(result));
    }

    STILLWELL_LUA_INLINE void doAdd() { compute<std::plus<>>(Event::Add, b(), c()); }
    STILLWELL_LUA_INLINE void doSub() { compute<std::minus<>>(Event::Sub, b(), c()); }
    STILLWELL_LUA_INLINE void doMul() { compute<std::multiplies<>>(Event::Mul, b(), c()); }
    STILLWELL_LUA_INLINE void doDiv() { compute<std::divides<>>(Event::Div, b(), c()); }
    STILLWELL_LUA_INLINE void doAddK() { compute<std::plus<>>(Event::Add, b(), pc->k); }
    STILLWELL_LUA_INLINE void doSubK() { compute<std::minus<>>(Event::Sub, b(), pc->k); }
    STILLWELL_LUA_INLINE void doMulK() { compute<std::multiplies<>>(Event::Mul, b(), pc->k); }
    STILLWELL_LUA_INLINE void doDivK() { compute<std::divides<>>(Event::Div, b(), pc->k); }
    STILLWELL_LUA_INLINE void doKAdd() { compute<std::plus<>>(Event::Add, pc->k, b()); }
    STILLWELL_LUA_INLINE void doKSub() { compute<std::minus<>>(Event::Sub, pc->k, b()); }
    STILLWELL_LUA_INLINE void doKMul() { compute<std::multiplies<>>(Event::Mul, pc->k, b()); }
    STILLWELL_LUA_INLINE void doKDiv() { compute<std::divides<>>(Event::Div, pc->k, b()); }
    STILLWELL_LUA_INLINE void doPow() { give(arithmetic(slowPath(), Event::Pow, b(), c())); }

    STILLWELL_LUA_INLINE void doNegate() {
        if (std::isnan(b().number())) [[unlikely]] {
            return give(arithmetic(slowPath(), Event::Unm, b(), Value()));
        }
        give(plainNumber(-b().number()));
    }

    STILLWELL_LUA_INLINE void doNot() { give(Value::boolean(b().isNil())); }
    STILLWELL_LUA_INLINE void doConcat() { give(concatenate(slowPath(), {&b(), pc->c})); }

    STILLWELL_LUA_INLINE void jumpIfLess(bool wanted, const Value& left, const Value& right) {
        if (left.number() < right.number()) {
            jumpIf(wanted);
        } else if (usually(!std::isunordered(left.number(), right.number()))) {
            jumpIf(!wanted);
        } else {
            jumpIf(isLess(slowPath(), left, right, true) == wanted);
        }
    }

    STILLWELL_LUA_INLINE void doIfLess() { jumpIfLess(true, a(), second()); }
    STILLWELL_LUA_INLINE void doIfNotLess() { jumpIfLess(false, a(), second()); }
    STILLWELL_LUA_INLINE void doIfLessK() { jumpIfLess(true, a(), pc->k); }
    STILLWELL_LUA_INLINE void doIfNotLessK() { jumpIfLess(false, a(), pc->k); }
    STILLWELL_LUA_INLINE void doIfKLess() { jumpIfLess(true, pc->k, a()); }
    STILLWELL_LUA_INLINE void doIfNotKLess() { jumpIfLess(false, pc->k, a()); }
    STILLWELL_LUA_INLINE void doIfEqual() { jumpIf(a() == second()); }
    STILLWELL_LUA_INLINE void doIfNotEqual() { jumpIf(a() != second()); }
    STILLWELL_LUA_INLINE void doIfZero() { jumpIf(a().identity() << 1 == 0); }
    STILLWELL_LUA_INLINE void doIfNotZero() { jumpIf(a().identity() << 1 != 0); }
    STILLWELL_LUA_INLINE void doIfSame() { jumpIf(a().isSame(pc->k)); }
    STILLWELL_LUA_INLINE void doIfNotSame() { jumpIf(!a().isSame(pc->k)); }
};

} // namespace stillwell::lua
