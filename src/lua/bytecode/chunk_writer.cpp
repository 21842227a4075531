#include "lua/bytecode/chunk.h"

#include <bit>

namespace stillwell::lua {
namespace {

/// The format cannot go back a line, so code for an earlier one counts to the latest line so far.
std::vector<int> lineStarts(const std::vector<int>& lines) {
    std::vector<int> starts;
    int latest = 0;
    for (std::size_t pc = 0; pc < lines.size(); ++pc) {
        if (lines[pc] > latest) {
            if (const int skipped = lines[pc] - latest - 1; skipped > 0) {
                starts.push_back(-skipped);
            }
            starts.push_back(static_cast<int>(pc));
            latest = lines[pc];
        }
    }
    if (!lines.empty()) {
        starts.push_back(endOfLines);
    }
    return starts;
}

struct ChunkWriter {
    std::string source;
    bool strip = false;
    std::string out;

    void word(std::uint64_t value, int width) {
        for (int i = 0; i < width; ++i) {
            out.push_back(static_cast<char>(value >> (8 * i)));
        }
    }

    void write(int value) { word(value, 4); }
    void write(double value) { word(std::bit_cast<std::uint64_t>(value), 8); }
    void write(StackInstruction instruction) { word(instruction.bits, 4); }

    void write(const std::string& text) {
        word(text.size() + 1, 4);
        out.append(text).push_back('\0');
    }

    void write(const LocalVariable& local) {
        write(local.name);
        write(local.firstPc);
        write(local.endPc);
    }

    template <typename Item>
    void write(const std::vector<Item>& items) {
        word(items.size(), 4);
        for (const Item& item : items) {
            write(item);
        }
    }

    void write(const Prototype& function) {
        write(source);
        write(function.lineDefined);
        write(function.parameterCount);
        word(function.isVararg ? 1 : 0, 1);
        write(function.stackSlots);
        write(strip ? std::vector<LocalVariable>() : function.locals);
        write(strip ? std::vector<int>() : lineStarts(function.lines));
        write(function.strings);
        write(function.numbers);
        write(function.functions);
        write(function.code);
    }
};

} // namespace

std::string writeChunk(const Program& program, bool strip) {
    ChunkWriter writer{.source = strip ? std::string(strippedSourceName) : "@" + program.file, .strip = strip};
    writer.out = chunkSignature;
    for (const int field : {chunkVersion, 1, 4, 4, 4, 32, StackInstruction::opcodeBits, StackInstruction::bBits, 8}) {
        writer.word(field, 1);
    }
    writer.write(chunkTestNumber);
    writer.write(program.main);
    return std::move(writer.out);
}

} // namespace stillwell::lua
