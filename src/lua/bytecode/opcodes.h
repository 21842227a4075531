#pragma once

#include <cstdint>

namespace stillwell::lua {

/// Lua 4.0's stack machine, which is what chunks hold. Slot 0 of a frame is the first parameter, and locals are the
/// lower slots. A jump adds S to the address of the next instruction.
enum class Opcode : std::uint8_t {
    End,         ///< Returns nothing.
    Return,      ///< Returns the slots from U up.
    Call,        ///< Calls slot A with all above it, and leaves B results there.
    TailCall,    ///< Calls slot A for all its results, then returns the slots from B up.
    PushNil,     ///< U times.
    Pop,         ///< U values.
    PushInt,     ///< S.
    PushString,  ///< String constant U.
    PushNum,     ///< Number constant U.
    PushNegNum,  ///< Number constant U, negated.
    PushUpvalue, ///< Upvalue U.
    GetLocal,    ///< Pushes slot U.
    GetGlobal,   ///< Pushes the global that string U names.
    GetTable,    ///< table key -> value
    GetDotted,   ///< table -> its value under string U
    GetIndexed,  ///< table -> its value under the key in slot U
    PushSelf,    ///< table -> its value under string U, table
    CreateTable, ///< Pushes a table with room for U entries.
    SetLocal,    ///< Pops into slot U.
    SetGlobal,   ///< Pops into the global that string U names.
    SetTable,    ///< Stores the top in the table A from the top, under the key above it. Then drops B values.
    SetList,     ///< Pops B values into the table under them, at A * listBatch + 1 and up, the last first.
    SetMap,      ///< Pops U keys and values into the table under them, the last pair first.
    Add,
    AddI, ///< Adds S to the top.
    Sub,
    Mult,
    Div,
    Pow,
    Concat, ///< Joins the top U values, from the right.
    Minus,
    Not,
    JmpNe, ///< This and the next five pop two values, and jump if the comparison holds.
    JmpEq,
    JmpLt,
    JmpLe,
    JmpGt,
    JmpGe,
    JmpT,   ///< Pops, and jumps unless that was nil.
    JmpF,   ///< Pops, and jumps if that was nil.
    JmpOnT, ///< As JmpT, but the value stays if the jump is taken.
    JmpOnF, ///< As JmpF, likewise.
    Jmp,
    PushNilJmp, ///< Pushes nil and skips an instruction.
    ForPrep,    ///< Makes numbers of the counter, limit and step on top. For an empty loop, pops them and jumps.
    ForLoop,    ///< Steps the counter, and jumps while it is in range. Otherwise pops the three.
    LForPrep,   ///< Pushes the first key and value of the table on top. If it has none, pops it and jumps.
    LForLoop,   ///< Moves on to the next key and value, and jumps. After the last, pops the three.
    Closure     ///< Pops B upvalues and pushes a closure of nested function A.
};

constexpr int opcodeCount = static_cast<int>(Opcode::Closure) + 1;

constexpr int allResults = 255; ///< As the B of a Call.
constexpr int listBatch = 62;   ///< List items that a constructor stores at once.
constexpr int recordBatch = 31; ///< Record fields likewise.

/// The opcode is bits 0-5. The rest is U, or S (U less a bias), or B (bits 6-14) and A (bits 15-31).
struct StackInstruction {
    static constexpr int opcodeBits = 6;
    static constexpr int bBits = 9;
    static constexpr int maxU = (1 << (32 - opcodeBits)) - 1;
    static constexpr int maxS = maxU / 2;
    static constexpr int maxA = maxU >> bBits;

    std::uint32_t bits = 0;

    static StackInstruction withU(Opcode opcode, int u) {
        return {static_cast<std::uint32_t>(u) << opcodeBits | static_cast<std::uint32_t>(opcode)};
    }
    static StackInstruction withS(Opcode opcode, int s) { return withU(opcode, s + maxS); }
    static StackInstruction withAB(Opcode opcode, int a, int b) { return withU(opcode, a << bBits | b); }

    [[nodiscard]] Opcode opcode() const { return static_cast<Opcode>(bits & ((1U << opcodeBits) - 1)); }
    [[nodiscard]] int u() const { return static_cast<int>(bits >> opcodeBits); }
    [[nodiscard]] int s() const { return u() - maxS; }
    [[nodiscard]] int a() const { return u() >> bBits; }
    [[nodiscard]] int b() const { return u() & ((1 << bBits) - 1); }
};

/// What an instruction's operand bits mean.
enum class OperandForm : std::uint8_t { None, Count, Integer, Pair, String, Number, Slot, Upvalue, Jump };

struct OpcodeInfo {
    const char* name;
    OperandForm form;
};

const OpcodeInfo& opcodeInfo(Opcode opcode);

} // namespace stillwell::lua
