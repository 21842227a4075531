#pragma once

#include "game/game.h"

// Choosing, saving and deleting a game's profiles. Files are the application's business, through effects.
namespace stillwell::game {

/// Takes the first free slot, keeps the present options, and saves.
void createProfile(Game& game, std::string name, int difficulty);
void useProfile(Game& game, int slot);
void deleteProfile(Game& game, int slot);
/// Saves the profile in play, if it has a slot and has changed.
void saveProfile(Game& game);
/// Takes what a slot's file holds now.
void replaceSlot(Game& game, int slot, ProfileSlot fresh);

} // namespace stillwell::game
