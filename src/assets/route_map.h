#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <vector>

namespace stillwell {

/// Ground that can be walked on.
struct RouteArea {
    std::vector<std::vector<Vec2>> outlines; ///< Its edge, and then its holes.
    float lowest = 0;                        ///< The heights of its nodes.
    float highest = 0;
};

/// One way only. The way back, if there is one, is another link.
struct RouteLink {
    enum class Kind : std::uint8_t { Walk, Jump, Climb, Door };

    std::uint16_t from = 0; ///< Indices into `RouteMap::nodes`.
    std::uint16_t to = 0;
    Kind kind = Kind::Walk;
};

/// The ways through a level that its makers laid out, for Debug draw. Our AI plans on `Navigation` instead.
struct RouteMap {
    std::vector<RouteArea> areas;
    std::vector<Vec3> nodes;
    std::vector<RouteLink> links;
};

} // namespace stillwell
