#pragma once

#include "lua/vm/instruction.h"

#include <cstdint>

namespace stillwell::lua {

/// Counts down the budget. Calls and loops test only the sign of `fuel`, so that is also how they are told to stop for
/// a collection: the rest is put aside until then.
struct Meter {
    /// Fuel is in bytes of code, which is what a jump knows.
    static constexpr std::int64_t perInstruction = sizeof(Instruction);

    std::int64_t fuel = 0;
    std::int64_t aside = 0;

    void fill(std::uint64_t instructions) {
        *this = {.fuel = static_cast<std::int64_t>(instructions) * perInstruction};
    }
    void charge(std::size_t instructions) { fuel -= static_cast<std::int64_t>(instructions) * perInstruction; }
    /// For copying, comparing or hashing that many bytes.
    void chargeBytes(std::size_t bytes) { fuel -= static_cast<std::int64_t>(bytes); }
    [[nodiscard]] bool exhausted() const { return fuel + aside < 0; }

    void requestPause() { *this = {.fuel = -1, .aside = fuel + aside + 1}; }
    void resume() { *this = {.fuel = fuel + aside}; }
};

} // namespace stillwell::lua
