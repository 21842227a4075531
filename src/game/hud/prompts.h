#pragma once

#include "game/game.h"

namespace stillwell::game {

/// What triangle would do for a player, as markup. Empty if nothing.
std::string_view promptText(const Game& game, int port);

/// Queues the hint of a usable object that a player has come to, and withdraws that of one he has left.
void offerUseHints(Game& game);

} // namespace stillwell::game
