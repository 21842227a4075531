#pragma once

#include "assets/collision_mesh.h"

#include <memory>

namespace stillwell {

/// Finds ways to walk through a level, on a Recast mesh.
///
/// Tiles are built when first needed, so a level starts at once. An answer depends only on the level and the two
/// points, never on which tiles earlier questions have built, so copies of a game may share one of these.
class Navigation {
public:
    explicit Navigation(std::shared_ptr<const CollisionMesh> level);
    ~Navigation();

    /// Writes the first corners of a way, without its start, and returns their number. Where there is no way, they
    /// lead as near as one can get. There are none if the start is off the mesh.
    std::size_t findPath(Vec3 from, Vec3 to, std::span<Vec3> corners) const;

private:
    class Cache;
    std::unique_ptr<Cache> cache_;
};

} // namespace stillwell
