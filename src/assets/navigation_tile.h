#pragma once

#include "assets/collision_mesh.h"

#include <vector>

namespace stillwell {

constexpr float navigationCell = 0.125F; ///< Metres.
constexpr int navigationTileCells = 128;
constexpr float navigationTileSize = navigationCell * navigationTileCells;

/// Recast's y is up. This is a rotation, so triangles keep their fronts.
inline Vec3 toRecast(Vec3 point) {
    return {point.y, point.z, point.x};
}
inline Vec3 fromRecast(Vec3 point) {
    return {point.z, point.x, point.y};
}

/// Detour's data for the tile at these multiples of the tile size along Recast's x and z. Empty if nobody can stand
/// there.
std::vector<unsigned char> buildNavigationTile(const CollisionMesh& level, glm::ivec2 tile);

} // namespace stillwell
