#pragma once

#include "devmenu/pad/typeface.h"
#include "game/game.h"

namespace stillwell::pages {

/// The game's text font where that is a bitmap, as a disc's is, and the pad menu's own for every other letter.
std::unique_ptr<devmenu::Typeface> gameTypeface(const game::Game& game);

} // namespace stillwell::pages
