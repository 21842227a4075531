#pragma once

#include "assets/collision.h"
#include "assets/route_map.h"
#include "content/disc/archive/container.h"

namespace stillwell::content::disc {

/// The retail disc's levels are numbered below this. Their names can only be tried.
constexpr int levelNumberLimit = 200;

// These read the chunks of a level file, and throw Damage.

/// With the flags as they are stored.
std::vector<CollisionTriangle> readCollision(const Resource& level);
std::size_t countCollisionVertices(const Resource& level);
/// The triangles that no cell of the stored grid lists. The game builds a grid of its own.
std::size_t countTrianglesInNoCell(const Resource& level);

std::size_t countOccluders(const Resource& level);

RouteMap readPathData(const Resource& level);

} // namespace stillwell::content::disc
