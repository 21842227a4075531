#pragma once

#include "game/script/watchers.h"

namespace stillwell::game {

/// Ends a track that plays once, and makes the music follow the mood of play if a script has asked for that.
void updateSoundtrack(Game& game, DueCalls& calls);

} // namespace stillwell::game
