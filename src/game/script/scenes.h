#pragma once

#include "game/script/watchers.h"

namespace stillwell::game {

/// Finishes loading each scene that was asked for, and ends each that was started and does not loop.
void updateScenes(Game& game, DueCalls& calls);

} // namespace stillwell::game
