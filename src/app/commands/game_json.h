#pragma once

#include "app/commands/commands.h"
#include "game/game.h"

namespace stillwell::app {

Json screenJson(std::string_view mode, const DrawList& list);
Json worldJson(const game::Game& game, const sim::CameraView& camera);

} // namespace stillwell::app
