#pragma once

#include "game/game.h"

// How the player's options reach the simulation and the pads. The picture and the sound read them for themselves.
namespace stillwell::game {

/// Before the simulation's step.
void applyCameraOptions(Game& game);
/// After it: two players who stand close share one view, and a blow shakes the pads of both who are in it.
void followOptions(Game& game);

/// Not in a sandbox, where each player keeps his own camera, nor in the first arena.
bool viewsMayMerge(const Game& game);

} // namespace stillwell::game
