#pragma once

#include "game/modes/mode.h"

namespace stillwell::game {

/// The legal screen, and under it a notice if some profile cannot be read.
void pushBootScreens(Game& game);

} // namespace stillwell::game
