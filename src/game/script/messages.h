#pragma once

#include "game/game.h"

namespace stillwell::game {

constexpr int messageCount = 26;

/// Tells scripts what the simulation's last step reported, through the handlers of `SetMsgHandler`.
void deliverMessages(Game& game);

} // namespace stillwell::game
