#pragma once

#include "game/game.h"

namespace stillwell::game {

/// Asks for the sounds of what the simulation's last step reported near a player.
void playWorldSounds(Game& game);

} // namespace stillwell::game
