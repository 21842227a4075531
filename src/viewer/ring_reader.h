#pragma once

#include "viewer/scene.h"

namespace stillwell::game {
class Game;
}

namespace stillwell::viewer {

/// Adds the HUD's health rings to a scene that has been read from the game's world.
void readHealthRings(const game::Game& game, Scene& scene);

} // namespace stillwell::viewer
