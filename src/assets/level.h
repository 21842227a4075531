#pragma once

#include "assets/collision.h"
#include "assets/placements.h"
#include "base/geometry.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace stillwell {

/// Immutable once loaded, and shared by every copy of the game.
struct Level {
    std::string name;
    std::string title;
    std::vector<CollisionTriangle> triangles;
    Placements placements;
};

} // namespace stillwell
