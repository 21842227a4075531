#pragma once

#include "sim/handle.h"
#include "viewer/scene.h"

namespace stillwell::sim {
struct World;
}

namespace stillwell::viewer {

/// A character type's figure, by its name. Someone whose figure is null is not drawn.
using FigureLookup = std::function<std::shared_ptr<const Figure>(std::string_view name)>;

/// `variant` tells apart the paths of one thing, such as a human's before and after a teleport.
inline Track trackOf(sim::Handle handle, std::uint32_t variant = 0) {
    return Track{static_cast<std::uint32_t>(handle)} << 32 | variant;
}

/// Replaces the scene's solids with those of the obstacles that are wanted.
void readSolids(const sim::World& world, Scene& scene, const std::function<bool(sim::Handle)>& wanted);

/// Replaces `scene` with what the world shows after its last step, with a view for each player who has joined.
void readScene(const sim::World& world, std::shared_ptr<const Level> level, const FigureLookup& figureNamed,
               Scene& scene);

} // namespace stillwell::viewer
