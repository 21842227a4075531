#pragma once

#include "sim/world.h"

// Things that never move by themselves. Headings in placements are in degrees.
namespace stillwell::sim {

Result<Handle> addCar(World& world, const Place& place);
Result<Handle> addTagWall(World& world, const PanelPlacement& placement);
Result<Handle> addFlag(World& world, const Place& place);
Result<Handle> addPath(World& world, const PathPlacement& placement);

/// Makes triangles solid until they are destroyed. AI humans walk round them.
Result<Handle> addObstacle(World& world, const Place& place, std::span<const CollisionTriangle> triangles);

} // namespace stillwell::sim
