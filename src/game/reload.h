#pragma once

#include "game/game.h"

namespace stillwell::game {

/// With the new text of each of its scripts that is among the files.
Start startWith(Start start, std::span<const ContentFile> files);

/// Takes in the new files and starts the level in play again, from its checkpoint, with each player where he stands.
/// If that logs an error, it is returned, and the game is left exactly as it was.
Result<> reloadWith(Game& game, const ReloadEdit& edit);

} // namespace stillwell::game
