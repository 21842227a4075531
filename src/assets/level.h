#pragma once

#include "assets/collision.h"
#include "assets/placements.h"
#include "assets/route_map.h"
#include "base/geometry.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace stillwell {

struct RadarMap;
struct Scenery;

/// A stop for the free camera.
struct Viewpoint {
    std::string name;
    Vec3 position{};
    float yaw = 0;   ///< Degrees, as a heading.
    float pitch = 0; ///< Degrees; negative looks down.
};

/// The spawn at which a level that lacks a player is entered at a checkpoint.
inline std::string checkpointSpawnName(int checkpoint) {
    return "checkpoint" + std::to_string(checkpoint);
}

/// Immutable once loaded, and shared by every copy of the game.
struct Level {
    std::string name;
    std::string title;
    std::vector<CollisionTriangle> triangles;
    Placements placements;
    std::vector<Viewpoint> views;
    std::vector<Place> props; ///< Things of the scenery that have a name and a place of their own.
    RouteMap routes;
    std::vector<std::string> warnings; ///< What the loader worked around, for the log.

    /// Makes what is drawn (assets/level_scenery.h). It is slow, so only a renderer calls it, and keeps the result.
    std::function<Scenery()> makeScenery;
    /// Read it through `radarMapOf`, which draws one from the triangles if the loader gave none.
    mutable std::shared_ptr<const RadarMap> radarMap;
};

} // namespace stillwell
