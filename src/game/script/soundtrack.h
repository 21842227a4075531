#pragma once

#include "game/script/watchers.h"

namespace stillwell::game {

/// Ends a track that plays once, and makes the music follow the mood of play if a script has asked for that.
void updateSoundtrack(Game& game, DueCalls& calls);

/// Plays the emitters that are due, if a player is in their range.
void updateEmitters(Game& game);

/// Draws the pause before its next sound, which begins after `busy`.
void restEmitter(Game& game, Emitter& emitter, Milliseconds busy = 0);

} // namespace stillwell::game
