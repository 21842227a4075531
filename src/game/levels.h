#pragma once

#include "game/game.h"

namespace stillwell::game {

/// Asks for a level. The one in play is left at its next update. Fails at once if there is no such level.
Result<> chooseLevel(Game& game, std::string_view name);

/// Builds the chosen level's world and runs its scripts.
Result<> loadChosenLevel(Game& game);
void unloadLevel(Game& game);

/// Puts a new game into its first level before any step has run.
Result<> beginInPlay(Game& game);

} // namespace stillwell::game
