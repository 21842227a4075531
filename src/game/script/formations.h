#pragma once

#include "game/game.h"

namespace stillwell::game {

/// Hands each leader's slots to those who follow him, in the world's order. The rest just keep near.
void updateFormations(Game& game);

} // namespace stillwell::game
