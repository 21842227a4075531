#pragma once

#include "base/geometry.h"

#include <string>
#include <vector>

namespace stillwell {

/// A named spot in a level.
struct Place {
    std::string name;
    Vec3 position{};   ///< Metres.
    float heading = 0; ///< Degrees; 0 faces +y, and positive is anticlockwise from above.
};

struct TargetPlacement {
    Place place;
    int health = 600;
};

/// What a level puts into the simulation when it starts.
struct Placements {
    std::vector<Place> spawns; ///< Never empty; the first is the default.
    std::vector<TargetPlacement> targets;
    std::vector<Place> fighters;
    std::vector<Place> flags;
};

} // namespace stillwell
