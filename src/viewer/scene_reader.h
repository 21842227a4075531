#pragma once

#include "viewer/scene.h"

namespace stillwell::sim {
struct World;
}

namespace stillwell::viewer {

/// A character type's figure, by its name. Someone whose figure is null is not drawn.
using FigureLookup = std::function<std::shared_ptr<const Figure>(std::string_view name)>;

/// Replaces `scene` with what the world shows after its last step, with a view for each player who has joined.
void readScene(const sim::World& world, std::shared_ptr<const Level> level, const FigureLookup& figureNamed,
               Scene& scene);

} // namespace stillwell::viewer
