#pragma once

#include "game/game.h"

// The HUD's share of a step of play.
namespace stillwell::game {

/// Before the simulation: the stopwatch, and the war commands, which may take the right stick and give an order.
void beginHudStep(Game& game);
/// After it: tells the HUD what has changed, updates it, and calls the scripts that wait on it.
void finishHudStep(Game& game);
/// In place of both, while a text holds the game still.
void updateFrozenHud(Game& game);

/// By his character and his gang.
ui::BlipKind blipKindOf(const sim::World& world, const sim::Human& human);
void recount(const sim::World& world, ui::Tally& tally);

} // namespace stillwell::game
