#pragma once

#include "base/pad.h"
#include "game/modes/mode.h"

#include <string_view>

namespace stillwell::game {

/// A level in play. Entering loads it, and leaving unloads it.
struct GameplayMode {
    static constexpr std::string_view name = "gameplay";

    static void enter(Game& game);
    static ModeResult update(Game& game);
    static void exit(Game& game);
    static void draw(const Game& game, ui::Canvas& canvas);
};

/// A step of the world, the HUD and the scripts, in which the players' humans obey `pads`.
void playStep(Game& game, const Pads& pads);

} // namespace stillwell::game
