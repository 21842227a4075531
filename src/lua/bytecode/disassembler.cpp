#include "lua/bytecode/disassembler.h"

#include <fmt/core.h>

namespace stillwell::lua {
namespace {

std::string asLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') {
            literal += {'\\', c};
        } else if (c == '\n') {
            literal += "\\n";
        } else if (c < ' ' || c > '~') {
            literal += fmt::format("\\{:03}", static_cast<unsigned char>(c));
        } else {
            literal += c;
        }
    }
    return literal + '"';
}

std::string operandText(StackInstruction instruction, OperandForm form) {
    switch (form) {
    case OperandForm::None: return "";
    case OperandForm::Integer:
    case OperandForm::Jump: return std::to_string(instruction.s());
    case OperandForm::Pair: return fmt::format("{} {}", instruction.a(), instruction.b());
    default: return std::to_string(instruction.u());
    }
}

std::string operandMeaning(const Prototype& function, const std::string& path, int pc, LocalNames& names) {
    const StackInstruction instruction = function.code[pc];
    const auto index = static_cast<std::size_t>(instruction.u());
    switch (opcodeInfo(instruction.opcode()).form) {
    case OperandForm::String: return index < function.strings.size() ? asLiteral(function.strings[index]) : "?";
    case OperandForm::Number:
        return index < function.numbers.size()
                   ? fmt::format("{}{}", instruction.opcode() == Opcode::PushNegNum ? "-" : "", function.numbers[index])
                   : "?";
    case OperandForm::Slot: {
        const LocalVariable* local = names.find(instruction.u(), pc);
        return local != nullptr ? local->name : "";
    }
    case OperandForm::Jump: return fmt::format("to {}", pc + 2 + instruction.s());
    default: return instruction.opcode() == Opcode::Closure ? fmt::format("{}.{}", path, instruction.a()) : "";
    }
}

std::string instructionText(const Prototype& function, const std::string& path, int pc, LocalNames& names) {
    const StackInstruction instruction = function.code[pc];
    if (static_cast<int>(instruction.opcode()) >= opcodeCount) {
        return fmt::format("? {:#010x}", instruction.bits);
    }
    const OpcodeInfo& info = opcodeInfo(instruction.opcode());
    const std::string meaning = operandMeaning(function, path, pc, names);
    std::string text = fmt::format("{:<12}{:<8}", info.name, operandText(instruction, info.form));
    return meaning.empty() ? text.erase(text.find_last_not_of(' ') + 1) : text + " ; " + meaning;
}

void listFunction(std::string& out, const Prototype& function, const std::string& file, const std::string& path) {
    out += fmt::format("{} <{}:{}> parameters: {}{}, slots: {}\n", path, file, function.lineDefined,
                       function.parameterCount, function.isVararg ? " and ..." : "", function.stackSlots);
    LocalNames names(function);
    for (int pc = 0; pc < std::ssize(function.code); ++pc) {
        const std::string line = function.lines.empty() ? "[-]" : fmt::format("[{}]", function.lines[pc]);
        out += fmt::format("{:>6}  {:<7}{}\n", pc + 1, line, instructionText(function, path, pc, names));
    }
    for (std::size_t i = 0; i < function.functions.size(); ++i) {
        out += '\n';
        listFunction(out, function.functions[i], file, fmt::format("{}.{}", path, i));
    }
}

} // namespace

std::string disassemble(const Program& program) {
    std::string out;
    listFunction(out, program.main, program.file, "main");
    return out;
}

} // namespace stillwell::lua
