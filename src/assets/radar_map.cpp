#include "assets/radar_map.h"

#include <algorithm>

// The map is a cut through the level at the waist of someone who stands at its first spawn, so that a bridge overhead
// leaves the street beneath it clear.
namespace stillwell {
namespace {

constexpr float waistHeight = 1;      // m
constexpr float finestTexel = 0.25F;  // m
constexpr float furthestMapped = 400; // m from the spawn; a distant skyline must not coarsen the streets
constexpr int largestMapSide = 1024;

constexpr Color openGround{128, 128, 128, 0};
constexpr Color blockedGround{128, 128, 128, 186};
constexpr Color wallLine{255, 255, 255};

float planarCross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// What lies straight above and below one texel.
struct MapColumn {
    int solidsEntered = 0; ///< Tops less undersides, above the cut.
    bool hasFloor = false;
};

class MapMaker {
public:
    MapMaker(RadarMap& map, float cutHeight)
        : map_(map), image_(map.texture.image), cutHeight_(cutHeight), columns_(image_.pixels.size()) {}

    void addSurface(const CollisionTriangle& triangle) {
        const std::array corners{texelOf(triangle.corners[0]), texelOf(triangle.corners[1]),
                                 texelOf(triangle.corners[2])};
        // The picture's y runs south, so a face that looks up has a negative area.
        const float area = planarCross(corners[1] - corners[0], corners[2] - corners[0]);
        if (area == 0) {
            return;
        }
        const Vec3 heights{triangle.corners[0].z, triangle.corners[1].z, triangle.corners[2].z};
        const bool sheet = (triangle.flags & surface::twoSided) != 0;
        const glm::ivec2 low = clamped(glm::min(corners[0], glm::min(corners[1], corners[2])));
        const glm::ivec2 high = clamped(glm::max(corners[0], glm::max(corners[1], corners[2])));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                // Off the texel's middle, so that the edge two triangles share seldom passes through it.
                const Vec2 at = Vec2(x, y) + Vec2(0.5137F, 0.4729F);
                const Vec3 weights =
                    Vec3(planarCross(corners[1] - at, corners[2] - at), planarCross(corners[2] - at, corners[0] - at),
                         planarCross(corners[0] - at, corners[1] - at)) /
                    area;
                if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0) {
                    MapColumn& column = columns_[y * image_.width + x];
                    column.hasFloor = column.hasFloor || area < 0 || sheet;
                    if (!sheet && glm::dot(weights, heights) > cutHeight_) {
                        column.solidsEntered += area < 0 ? 1 : -1;
                    }
                }
            }
        }
    }

    void paintGround() {
        std::ranges::transform(columns_, image_.pixels.begin(), [](const MapColumn& column) {
            return column.hasFloor && column.solidsEntered <= 0 ? openGround : blockedGround;
        });
    }

    /// Draws the line along which the cut passes through the triangle, if it does.
    void paintWall(const CollisionTriangle& triangle) {
        std::array<Vec2, 2> ends{};
        int found = 0;
        for (int i = 0; i < 3; ++i) {
            const Vec3 from = triangle.corners[i];
            const Vec3 to = triangle.corners[(i + 1) % 3];
            if ((from.z > cutHeight_) != (to.z > cutHeight_)) {
                ends[found++] = texelOf(glm::mix(from, to, (cutHeight_ - from.z) / (to.z - from.z)));
            }
        }
        const int dabs = found == 0 ? 0 : 1 + static_cast<int>(2 * glm::distance(ends[0], ends[1]));
        for (int dab = 0; dab < dabs; ++dab) {
            const glm::ivec2 at = clamped(glm::mix(ends[0], ends[1], static_cast<float>(dab) / dabs));
            // The edge texels repeat beyond the map, so a wall on one would run on for ever.
            if (std::min(at.x, at.y) > 0 && std::max(at.x, at.y) < image_.width - 1) {
                image_.at(at.x, at.y) = wallLine;
            }
        }
    }

private:
    [[nodiscard]] Vec2 texelOf(Vec3 point) const { return map_.uvOf(point) * static_cast<float>(image_.width); }
    [[nodiscard]] glm::ivec2 clamped(Vec2 texel) const {
        return glm::clamp(texel, 0.0F, static_cast<float>(image_.width - 1));
    }

    const RadarMap& map_;
    Image& image_;
    float cutHeight_;
    std::vector<MapColumn> columns_;
};

RadarMap blankMapAround(const Level& level, Vec3 spawn) {
    constexpr float margin = 4; // m
    Bounds bounds{spawn, spawn};
    for (const CollisionTriangle& triangle : level.triangles) {
        for (const Vec3 corner : triangle.corners) {
            bounds = bounds.including(glm::clamp(corner, spawn - furthestMapped, spawn + furthestMapped));
        }
    }
    bounds = bounds.grown(margin);
    const float metres = std::max(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
    const int side = std::min(static_cast<int>(metres / finestTexel), largestMapSide);
    return {{Image(side, side)}, {bounds.low.x, bounds.high.y}, metres};
}

} // namespace

const RadarMap* radarMapOf(const Level& level) {
    if (!level.radarMap && !level.triangles.empty()) {
        const Vec3 spawn = level.placements.spawns.front().position;
        RadarMap map = blankMapAround(level, spawn);
        MapMaker maker(map, spawn.z + waistHeight);
        for (const CollisionTriangle& triangle : level.triangles) {
            maker.addSurface(triangle);
        }
        maker.paintGround();
        for (const CollisionTriangle& triangle : level.triangles) {
            maker.paintWall(triangle);
        }
        level.radarMap = std::make_shared<const RadarMap>(std::move(map));
    }
    return level.radarMap.get();
}

} // namespace stillwell
