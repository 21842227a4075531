#include "lua/bytecode/chunk.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace stillwell::lua {
namespace {

struct BadChunk {
    std::string cause;
};

class ChunkReader {
public:
    explicit ChunkReader(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] std::size_t bytesLeft() const { return rest_.size(); }

    Program program(std::string_view name) {
        header();
        Program program{.main = function(0)};
        // Files cut from a disc image may be padded with zeros.
        if (rest_.find_first_not_of('\0') != std::string_view::npos) {
            throw BadChunk{"other data follows the chunk"};
        }
        const bool marked = source_.starts_with('@') || source_.starts_with('=');
        program.file = source_.empty() || source_ == strippedSourceName ? name : source_.substr(marked ? 1 : 0);
        return program;
    }

private:
    std::string_view bytes(std::uint64_t count) {
        if (count > rest_.size()) {
            throw BadChunk{"the chunk is cut short"};
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    [[nodiscard]] std::uint64_t decode(const char* stored, int width) const {
        std::uint64_t value = 0;
        for (int i = 0; i < width; ++i) {
            value |= std::uint64_t{static_cast<unsigned char>(stored[i])} << (8 * (littleEndian_ ? i : width - 1 - i));
        }
        return value;
    }

    std::uint64_t word(int width) {
        const char* const stored = bytes(width).data();
        // The game's chunks are nearly all such words.
        if (std::uint32_t value = 0;
            width == sizeof value && littleEndian_ && std::endian::native == std::endian::little) {
            std::memcpy(&value, stored, sizeof value);
            return value;
        }
        return decode(stored, width);
    }

    int byte() { return static_cast<int>(word(1)); }

    int integer() {
        const int unused = 64 - 8 * intBytes_;
        const std::int64_t value = static_cast<std::int64_t>(word(intBytes_) << unused) >> unused;
        return static_cast<int>(std::clamp<std::int64_t>(value, -endOfLines, endOfLines));
    }

    double number() {
        const std::uint64_t bits = word(numberBytes_);
        return numberBytes_ == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
    }

    std::string_view string() {
        const std::string_view stored = bytes(word(sizeBytes_));
        return stored.substr(0, stored.size() - 1);
    }

    template <typename ReadItem>
    auto list(ReadItem readItem) {
        const int count = integer();
        if (count < 0 || static_cast<std::size_t>(count) > rest_.size()) {
            throw BadChunk{"the chunk is cut short or damaged"};
        }
        constexpr int trustedCount = 4096; // a damaged count must not claim much memory
        std::vector<decltype(readItem())> items;
        items.reserve(std::min(count, trustedCount));
        for (int i = 0; i < count; ++i) {
            items.push_back(readItem());
        }
        return items;
    }

    int width(const char* of, int least) {
        const int count = byte();
        if (count < least || count > 8 || !std::has_single_bit(static_cast<unsigned>(count))) {
            throw BadChunk{fmt::format("the header gives {} {} bytes; expected {} to 8", of, count, least)};
        }
        return count;
    }

    void header() {
        if (rest_.starts_with("\x1bLJ")) {
            throw BadChunk{"this chunk is for LuaJIT, not Lua 4.0; compile its source with `stillwell compile`"};
        }
        if (bytes(chunkSignature.size()) != chunkSignature) {
            throw BadChunk{"this is neither Lua source nor a Lua chunk"};
        }
        if (const int version = byte(); version != chunkVersion) {
            throw BadChunk{
                fmt::format("this chunk is for Lua {}.{}, not 4.0; compile its source with `stillwell compile`",
                            version / 16, version % 16)};
        }
        littleEndian_ = byte() != 0;
        intBytes_ = width("an int", 2);
        sizeBytes_ = width("a size", 2);
        instructionBytes_ = width("an instruction", 2);
        instructionBits_ = byte();
        opcodeBits_ = byte();
        bBits_ = byte();
        if (instructionBits_ > 8 * instructionBytes_ || opcodeBits_ < StackInstruction::opcodeBits ||
            opcodeBits_ + bBits_ >= instructionBits_) {
            throw BadChunk{"the header's instruction fields do not fit together"};
        }
        numberBytes_ = width("a number", 4);
        const double test = number();
        if (std::trunc(test) != std::trunc(numberBytes_ == 4 ? static_cast<float>(chunkTestNumber) : chunkTestNumber)) {
            throw BadChunk{"the chunk's numbers are not IEEE floating point"};
        }
    }

    StackInstruction instruction() {
        const std::uint64_t bits = word(instructionBytes_) & (~std::uint64_t{0} >> (64 - instructionBits_));
        if (instructionBits_ == 32 && opcodeBits_ == StackInstruction::opcodeBits &&
            bBits_ == StackInstruction::bBits) {
            return {static_cast<std::uint32_t>(bits)};
        }
        return repacked(bits);
    }

    /// Brings an instruction with other field widths into the usual ones.
    [[nodiscard]] StackInstruction repacked(std::uint64_t bits) const {
        const auto within = [](std::uint64_t field, int most) {
            if (field > static_cast<std::uint64_t>(most)) {
                throw BadChunk{"an instruction has a field that is out of range"};
            }
            return static_cast<int>(field);
        };
        const std::uint64_t u = bits >> opcodeBits_;
        const auto opcode = static_cast<Opcode>(within(bits - (u << opcodeBits_), opcodeCount - 1));
        switch (opcodeInfo(opcode).form) {
        case OperandForm::Integer:
        case OperandForm::Jump: {
            const std::uint64_t bias = (std::uint64_t{1} << (instructionBits_ - opcodeBits_ - 1)) - 1;
            return StackInstruction::withU(opcode, within(u - bias + StackInstruction::maxS, StackInstruction::maxU));
        }
        case OperandForm::Pair: {
            const std::uint64_t maxB = (std::uint64_t{1} << bBits_) - 1;
            const bool keepsAll = opcode == Opcode::Call && (u & maxB) == std::min<std::uint64_t>(maxB, allResults);
            return StackInstruction::withAB(opcode, within(u >> bBits_, StackInstruction::maxA),
                                            keepsAll ? allResults : within(u & maxB, allResults));
        }
        default: return StackInstruction::withU(opcode, within(u, StackInstruction::maxU));
        }
    }

    static std::vector<int> linesByInstruction(const std::vector<int>& starts, std::size_t instructions) {
        std::vector<int> lines;
        std::int64_t current = 0;
        std::int64_t next = 1;
        for (const int start : starts) {
            if (start < 0) {
                next -= start;
                continue;
            }
            const auto end = std::clamp<std::size_t>(start, lines.size(), instructions);
            lines.resize(end, static_cast<int>(std::min<std::int64_t>(current, endOfLines)));
            current = next++;
        }
        lines.resize(starts.empty() ? 0 : instructions);
        return lines;
    }

    Prototype function(int nesting) {
        if (nesting > maxFunctionNesting) {
            throw BadChunk{fmt::format("functions are nested more than {} deep", maxFunctionNesting)};
        }
        const std::string_view source = string();
        if (nesting == 0) {
            source_ = source;
        }
        Prototype read;
        read.lineDefined = integer();
        read.parameterCount = integer();
        read.isVararg = byte() != 0;
        read.stackSlots = integer();
        read.locals = list([&] { return LocalVariable{std::string(string()), integer(), integer()}; });
        const std::vector<int> lineStarts = list([&] { return integer(); });
        read.strings = list([&] { return std::string(string()); });
        read.numbers = list([&] { return number(); });
        read.functions = list([&] { return function(nesting + 1); });
        read.code = list([&] { return instruction(); });
        read.lines = linesByInstruction(lineStarts, read.code.size());
        return read;
    }

    std::string_view rest_;
    std::string_view source_;
    bool littleEndian_ = true;
    int intBytes_ = 0;
    int sizeBytes_ = 0;
    int instructionBytes_ = 0;
    int instructionBits_ = 0;
    int opcodeBits_ = 0;
    int bBits_ = 0;
    int numberBytes_ = 0;
};

} // namespace

Result<Program> readChunk(std::string_view bytes, std::string_view name) {
    ChunkReader reader(bytes);
    try {
        return reader.program(name);
    } catch (const BadChunk& bad) {
        return fail("{}: {} (at offset 0x{:X})", name, bad.cause, bytes.size() - reader.bytesLeft());
    }
}

} // namespace stillwell::lua
