#pragma once

#include "assets/placements.h"
#include "base/geometry.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace stillwell {

/// Its front is where the corners run anticlockwise.
struct CollisionTriangle {
    std::array<Vec3, 3> corners{}; ///< Metres, z up.
    std::uint16_t flags = 0;
    std::uint8_t material = 5;
    std::uint8_t area = 1;
};

/// Immutable once loaded, and shared by every copy of the game.
struct Level {
    std::string name;
    std::string title;
    std::vector<CollisionTriangle> triangles;
    Placements placements;
};

} // namespace stillwell
