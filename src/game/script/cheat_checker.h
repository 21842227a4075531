#pragma once

#include "base/fields.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace stillwell::game {

using CheatButtons = std::array<std::uint16_t, 6>;

struct CheatCode {
    CheatButtons buttons;
    std::string_view effect; ///< What the game's own script does for it.
};

/// The 27 retail codes, by the index that the callback is given.
std::span<const CheatCode> cheatCodes();

/// Watches a pad for the codes. It takes whole button words, so a chord spoils a code and a repeat needs a release.
struct CheatChecker {
    CheatButtons history{}; ///< The newest last.
    std::uint16_t previous = 0;
    STILLWELL_FIELDS(history, previous)

    /// Gives the index of the code that this step's buttons complete.
    std::optional<int> take(std::uint16_t buttons);
};

} // namespace stillwell::game
