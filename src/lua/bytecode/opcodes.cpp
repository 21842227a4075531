#include "lua/bytecode/opcodes.h"

#include <array>

namespace stillwell::lua {

const OpcodeInfo& opcodeInfo(Opcode opcode) {
    using enum OperandForm;
    static constexpr std::array<OpcodeInfo, opcodeCount> table{{
        {"END", None},
        {"RETURN", Count},
        {"CALL", Pair},
        {"TAILCALL", Pair},
        {"PUSHNIL", Count},
        {"POP", Count},
        {"PUSHINT", Integer},
        {"PUSHSTRING", String},
        {"PUSHNUM", Number},
        {"PUSHNEGNUM", Number},
        {"PUSHUPVALUE", Upvalue},
        {"GETLOCAL", Slot},
        {"GETGLOBAL", String},
        {"GETTABLE", None},
        {"GETDOTTED", String},
        {"GETINDEXED", Slot},
        {"PUSHSELF", String},
        {"CREATETABLE", Count},
        {"SETLOCAL", Slot},
        {"SETGLOBAL", String},
        {"SETTABLE", Pair},
        {"SETLIST", Pair},
        {"SETMAP", Count},
        {"ADD", None},
        {"ADDI", Integer},
        {"SUB", None},
        {"MULT", None},
        {"DIV", None},
        {"POW", None},
        {"CONCAT", Count},
        {"MINUS", None},
        {"NOT", None},
        {"JMPNE", Jump},
        {"JMPEQ", Jump},
        {"JMPLT", Jump},
        {"JMPLE", Jump},
        {"JMPGT", Jump},
        {"JMPGE", Jump},
        {"JMPT", Jump},
        {"JMPF", Jump},
        {"JMPONT", Jump},
        {"JMPONF", Jump},
        {"JMP", Jump},
        {"PUSHNILJMP", None},
        {"FORPREP", Jump},
        {"FORLOOP", Jump},
        {"LFORPREP", Jump},
        {"LFORLOOP", Jump},
        {"CLOSURE", Pair},
    }};
    return table[static_cast<std::size_t>(opcode)];
}

} // namespace stillwell::lua
