#include "lua/vm/instruction.h"

#include <array>

namespace stillwell::lua {
namespace {

constexpr auto operationCount = static_cast<std::size_t>(Operation::Exit);

/// By first and second operation. Zero, which is no fused operation, where the pair has none.
constexpr auto fusions = [] {
    std::array<std::array<std::uint8_t, operationCount>, operationCount> table{};
    const auto add = [&](Operation first, Operation second, Operation both) {
        table[static_cast<std::size_t>(first)][static_cast<std::size_t>(second)] = static_cast<std::uint8_t>(both);
    };
#define STILLWELL_LUA_ADD(first, second) add(Operation::first, Operation::second, Operation::first##Then##second);
    STILLWELL_LUA_FUSIONS(STILLWELL_LUA_ADD)
#undef STILLWELL_LUA_ADD
    return table;
}();

} // namespace

void fuse(std::span<Instruction> code) {
    auto nextPlain = static_cast<std::size_t>(code.back().operation);
    for (std::size_t i = code.size() - 1; i-- > 0;) {
        const auto plain = static_cast<std::size_t>(code[i].operation);
        const std::uint8_t longer = fusions[plain][static_cast<std::size_t>(code[i + 1].operation)];
        if (const std::uint8_t fused = longer != 0 ? longer : fusions[plain][nextPlain]; fused != 0) {
            code[i].operation = static_cast<Operation>(fused);
        }
        nextPlain = plain;
    }
}

} // namespace stillwell::lua
