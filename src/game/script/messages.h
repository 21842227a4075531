#pragma once

#include "game/game.h"

namespace stillwell::game {

constexpr int messageCount = 26;

/// Tells scripts what the simulation's last step reported, through the handlers of zones, objects and gangs.
void deliverMessages(Game& game);

Result<> checkMessage(int id);

} // namespace stillwell::game
