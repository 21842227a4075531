#pragma once

#include "game/game.h"
#include "ui/menus/widgets/departure_menu.h"

namespace stillwell::game {

/// Starts the countdown to the screen of a failure or a win.
void endLevel(Game& game, LevelOutcome outcome);
/// Fails a level whose players are all beaten, and runs that countdown.
void updateLevelEnd(Game& game);

/// Changes the outcome, unless the level is being left.
void setOutcome(Game& game, LevelOutcome outcome);

/// Does what the player chose on a screen that has closed.
void depart(Game& game, ui::Departure departure);

} // namespace stillwell::game
