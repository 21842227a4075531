#pragma once

#include "game/modes/mode.h"

#include <string_view>

namespace stillwell::game {

/// The permanent bottom of the stack. It starts the level that has been chosen.
struct LevelFlowMode {
    static constexpr std::string_view name = "level-flow";

    static ModeResult update(Game& game);
};

} // namespace stillwell::game
