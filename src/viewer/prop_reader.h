#pragma once

#include "viewer/scene.h"

namespace stillwell::game {
class Game;
}

namespace stillwell::viewer {

/// Gives the objects that scripts have made their own models, where the content has them, in place of the plain boxes
/// and barriers in a scene that has been read from the game's world. Items and markers keep their looks.
void readProps(const game::Game& game, Scene& scene);

} // namespace stillwell::viewer
