#pragma once

#include "sim/world.h"

// The parts of a step that only players have.
namespace stillwell::sim {

/// In a sandbox, gives a newly connected pad a human beside player 1.
void admitPlayers(World& world, const Pads& pads);
/// Likewise in any level.
void admitSecondPlayer(World& world, const Pads& pads);
/// Writes each player's intent and lock.
void readPads(World& world, const Pads& pads);
/// Rage, stick games and prompts.
void updatePlayers(World& world, const Pads& pads);
void updateCameras(World& world, const Pads& pads);

/// A player goes to the spawn, and anyone else to where he was made.
void returnToStart(World& world, Human& human);

} // namespace stillwell::sim
