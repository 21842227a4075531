#pragma once

#include "game/modes/mode.h"

namespace stillwell::game {

/// The permanent bottom of the stack. It starts the level that has been chosen, and itself runs the front end.
struct LevelFlowMode {
    static constexpr std::string_view name = "level-flow";

    bool inFrontEnd = false;
    STILLWELL_FIELDS(inFrontEnd)

    ModeResult update(Game& game);
    void draw(const Game& game, ui::Canvas& canvas) const;
};

} // namespace stillwell::game
