#pragma once

#include "base/result.h"
#include "lua/bytecode/prototype.h"

#include <string>
#include <string_view>

// A chunk is a header and one function record. Nothing is padded.
//
//   header    ESC "Lua", version 0x40, 1 if little-endian, the bytes in an int, a size_t and a stored instruction,
//             the bits in an instruction, its opcode and its B field, the bytes in a number, and pi * 10^8
//   function  source name, line of definition, parameter count, vararg flag (a byte), stack slots,
//             then lists of: locals (name, first pc, end pc), lines, strings, numbers, functions, instructions
//   string    a size_t that counts a closing zero, and the bytes
//   list      an int, and as many items
//   lines     the pc at which each line starts, with -n for n lines that have no code, and then endOfLines
namespace stillwell::lua {

constexpr std::string_view chunkSignature = "\x1bLua";
constexpr int chunkVersion = 0x40;
constexpr double chunkTestNumber = 3.14159265358979323846e8;
constexpr int endOfLines = 2147483645;
constexpr std::string_view strippedSourceName = "=(none)";

inline bool isChunk(std::string_view bytes) {
    return bytes.starts_with(chunkSignature.front());
}

/// Reads a chunk of any widths and byte order. `name` is the place of errors, and the file of a stripped program.
/// The code is not verified.
Result<Program> readChunk(std::string_view bytes, std::string_view name);

/// In the game's layout: little-endian, with 4-byte ints, sizes and instructions, and 8-byte numbers.
std::string writeChunk(const Program& program, bool strip);

} // namespace stillwell::lua
