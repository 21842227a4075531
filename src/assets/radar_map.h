#pragma once

#include "assets/level.h"
#include "base/draw_list.h"

namespace stillwell {

/// A level from above, with north at the top. Ground that can be walked on is clear.
struct RadarMap {
    DrawTexture texture;
    Vec2 topLeft{};   ///< In the world.
    float metres = 1; ///< Across the texture, and down it.

    [[nodiscard]] Vec2 uvOf(Vec2 point) const { return Vec2(point.x - topLeft.x, topLeft.y - point.y) / metres; }
};

/// The level's own map, or one made from its collision when first asked for. Null for a level with neither.
const RadarMap* radarMapOf(const Level& level);

} // namespace stillwell
