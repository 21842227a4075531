#pragma once

#include "lua/value.h"

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

// The register code that runs. A register is a slot of the stack machine's frame, given as a byte offset.
// Below, A, B and C are the registers that those fields name, and K is the constant.

// clang-format off
#define STILLWELL_LUA_OPERATIONS(X)                                                                                    \
    X(Move)             /* A = B */                                                                                    \
    X(Load)             /* A = K */                                                                                    \
    X(GetUpvalue)       /* A = upvalue b */                                                                            \
    X(GetGlobal)        /* A = the global named K; c remembers the slot where it was last found */                     \
    X(SetGlobal)        /* the global named K = A; c likewise */                                                       \
    X(GetField)         /* A = B[K]; c likewise */                                                                     \
    X(SetField)         /* B[K] = A; c likewise */                                                                     \
    X(GetIndex)         /* A = B[C] */                                                                                 \
    X(SetIndex)         /* B[C] = A */                                                                                 \
    X(NewTable)         /* A = a copy of the template K */                                                             \
    X(InitSlot)         /* the slot of the new table A that K numbers = B */                                           \
    X(SetList)          /* A[K + i] = the i-th register after A, for i from b down to 1 */                             \
    X(SetMap)           /* stores the b pairs after A in it, the last first */                                         \
    X(NewClosure)       /* A = a closure of routine K, with the c upvalues from B */                                   \
    X(Add) X(Sub) X(Mul) X(Div) X(Pow) /* A = B op C */                                                                \
    X(AddK) X(SubK) X(MulK) X(DivK)    /* A = B op K */                                                                \
    X(KAdd) X(KSub) X(KMul) X(KDiv)    /* A = K op B */                                                                \
    X(Concat)           /* A = the c registers from B, joined */                                                       \
    X(Negate) X(Not)    /* A = op B */                                                                                 \
    X(IfLess) X(IfNotLess)             /* jumps on A < the second register */                                          \
    X(IfLessK) X(IfNotLessK)           /* jumps on A < K */                                                            \
    X(IfKLess) X(IfNotKLess)           /* jumps on K < A */                                                            \
    X(IfEqual) X(IfNotEqual)           /* jumps on A == the second register */                                         \
    X(IfZero) X(IfNotZero)             /* jumps on A == 0, the one constant with two patterns of bits */               \
    X(IfSame) X(IfNotSame)             /* jumps on A having the bits of K, which may be nil */                         \
    X(Jump)             /* forward */                                                                                  \
    X(Loop)             /* backward; this and the other loops charge the budget */                                     \
    X(ForPrepare)       /* counter, limit and step start at A; jumps if the loop is empty */                           \
    X(ForLoop)                                                                                                         \
    X(ForLoopUp)        /* for the constant step K, above zero */                                                      \
    X(EachPrepare)      /* table, key and value start at A; jumps if the table is empty */                             \
    X(EachLoop)         /* K remembers the key's slot */                                                               \
    X(Call)             /* calls A with b arguments; at least c results replace it, and they end at the top */         \
    X(CallToTop)        /* the same, with arguments up to the top */                                                   \
    X(ReturnNone)                                                                                                      \
    X(ReturnOne)        /* A */                                                                                        \
    X(ReturnMany)       /* the b registers from A */                                                                   \
    X(ReturnToTop)      /* from A up to the top */

// Pairs that run without a dispatch in between. The first never jumps; the second may be an earlier pair. Fusing
// changes only the first instruction's operation, so a jump may still land on the second.
#define STILLWELL_LUA_FUSIONS(X)                                                                                       \
    X(Move, Call) X(Load, Call) X(GetGlobal, Call) X(GetField, Call) X(AddK, Call)                                     \
    X(Move, Move) X(Move, Load) X(Load, Move) X(Load, Load)                                                            \
    X(Move, MoveThenCall) X(Move, LoadThenCall) X(Load, LoadThenCall)                                                  \
    X(GetGlobal, MoveThenCall) X(GetGlobal, LoadThenCall) X(GetGlobal, AddKThenCall)                                   \
    X(GetGlobal, GetGlobal) X(GetGlobal, GetField) X(GetGlobal, Load) X(GetGlobal, Move) X(GetGlobal, SetIndex)        \
    X(GetGlobal, GetIndex) X(GetUpvalue, GetField) X(GetField, GetField) X(Move, GetField)                             \
    X(Add, SetField) X(AddK, SetField) X(Sub, SetField) X(Load, SetField) X(Load, SetIndex)                            \
    X(Add, SetGlobal) X(AddK, SetGlobal)                                                                               \
    X(GetField, Add) X(GetField, AddK) X(GetField, Sub) X(GetField, Mul) X(GetField, AddKThenSetField)                 \
    X(Mul, Add) X(Mul, Sub) X(Add, Add) X(Mul, Mul)                                                                    \
    X(GetField, IfSame) X(GetField, IfNotSame) X(GetField, IfNotLess) X(GetField, IfNotLessK) X(GetField, IfNotKLess)  \
    X(GetIndex, IfSame) X(GetIndex, IfNotSame) X(GetIndex, GetIndex) X(GetIndex, SetIndex)                             \
    X(SetIndex, ForLoopUp) X(Add, ForLoopUp) X(NewTable, InitSlot) X(InitSlot, InitSlot)                               \
    X(Add, ReturnOne) X(Load, ReturnOne) X(SetField, ReturnNone) X(SetGlobal, ReturnNone) X(SetIndex, ReturnNone)
// clang-format on

namespace stillwell::lua {

#define STILLWELL_LUA_NAME(name) name,
#define STILLWELL_LUA_FUSED_NAME(first, second) first##Then##second,
enum class Operation : std::uint16_t {
    STILLWELL_LUA_OPERATIONS(STILLWELL_LUA_NAME) STILLWELL_LUA_FUSIONS(STILLWELL_LUA_FUSED_NAME)
        Exit ///< Leaves the interpreter for the native code that called it.
};
#undef STILLWELL_LUA_NAME
#undef STILLWELL_LUA_FUSED_NAME

struct Instruction {
    Operation operation = Operation::Exit;
    std::uint16_t a = 0;
    std::uint16_t b = 0;
    std::uint16_t c = 0;
    Value k;

    /// In bytes from the next instruction. It takes the place of b and c.
    [[nodiscard]] std::int32_t jump() const {
        std::int32_t bytes = 0;
        std::memcpy(&bytes, reinterpret_cast<const std::byte*>(this) + offsetof(Instruction, b), sizeof bytes);
        return bytes;
    }
    void setJump(std::int32_t bytes) {
        std::memcpy(reinterpret_cast<std::byte*>(this) + offsetof(Instruction, b), &bytes, sizeof bytes);
    }
    /// A whole number in place of the constant: a second register, or a table's slot.
    [[nodiscard]] std::uint32_t extra() const { return k.index(); }
};

/// Replaces operations by the longest fused ones that start there.
void fuse(std::span<Instruction> code);

} // namespace stillwell::lua
