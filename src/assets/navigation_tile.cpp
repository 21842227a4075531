#include "assets/navigation_tile.h"

#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <memory>
#include <optional>

namespace stillwell {
namespace {

constexpr float cellHeight = 0.05F; // m

// A walker, in cells: 1.8 m tall, 0.375 m in radius, and able to step up 0.25 m.
constexpr int walkerHeight = 36;
constexpr int walkerRadius = 3;
constexpr int walkerClimb = 5;
constexpr int tileBorder = walkerRadius + 3;

template <typename T>
using RecastPtr = std::unique_ptr<T, void (*)(T*)>;

/// The tile and its border, as high and low as the triangles in it.
std::optional<Bounds> regionOf(const CollisionMesh& level, glm::ivec2 tile) {
    const Vec2 low = Vec2(tile) * navigationTileSize - tileBorder * navigationCell;
    const Vec2 high = low + navigationTileSize + 2 * tileBorder * navigationCell;
    Bounds region{fromRecast({low.x, level.bounds().low.z, low.y}),
                  fromRecast({high.x, level.bounds().high.z, high.y})};
    std::optional<Bounds> used;
    level.forEachIn(region, [&](std::uint32_t, const Face& face) {
        used = used.value_or(face.bounds).including(face.bounds.low).including(face.bounds.high);
    });
    if (!used) {
        return std::nullopt;
    }
    // Whole metres, so that neighbouring tiles round heights alike.
    region.low.z = std::floor(used->low.z) - 1;
    region.high.z = std::ceil(used->high.z) + 3;
    return region;
}

void rasterize(rcContext& context, const CollisionMesh& level, const Bounds& region, rcHeightfield& solid) {
    constexpr float steepestFloor = 0.7F; // The normal's z.
    level.forEachIn(region, [&](std::uint32_t, const Face& face) {
        const auto& [a, b, c] = face.triangle.corners;
        const bool twoSided = (face.triangle.flags & surface::twoSided) != 0;
        const bool floor = (twoSided ? std::abs(face.normal.z) : face.normal.z) > steepestFloor;
        // A riser stops no walk, and one on the edge of a cell would stand there as a wall of its own.
        if (!floor && face.normal.z > -steepestFloor && face.stature < walkerClimb * cellHeight) {
            return;
        }
        rcRasterizeTriangle(&context, glm::value_ptr(toRecast(a)), glm::value_ptr(toRecast(b)),
                            glm::value_ptr(toRecast(c)), floor ? RC_WALKABLE_AREA : RC_NULL_AREA, solid, 1);
    });
    rcFilterLowHangingWalkableObstacles(&context, walkerClimb, solid);
    rcFilterWalkableLowHeightSpans(&context, walkerHeight, solid);
}

std::vector<unsigned char> detourData(rcPolyMesh& polygons, glm::ivec2 tile) {
    std::fill_n(polygons.flags, polygons.npolys, 1);
    dtNavMeshCreateParams params{};
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyFlags = polygons.flags;
    params.polyAreas = polygons.areas;
    params.polyCount = polygons.npolys;
    params.nvp = polygons.nvp;
    params.tileX = tile.x;
    params.tileY = tile.y;
    rcVcopy(params.bmin, polygons.bmin);
    rcVcopy(params.bmax, polygons.bmax);
    params.walkableHeight = walkerHeight * cellHeight;
    params.walkableRadius = walkerRadius * navigationCell;
    params.walkableClimb = 2 * walkerClimb * cellHeight;
    params.cs = navigationCell;
    params.ch = cellHeight;

    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &data, &size)) {
        return {};
    }
    const std::unique_ptr<void, void (*)(void*)> owner(data, dtFree);
    return {data, data + size};
}

} // namespace

std::vector<unsigned char> buildNavigationTile(const CollisionMesh& level, glm::ivec2 tile) {
    constexpr int side = navigationTileCells + 2 * tileBorder;
    constexpr int smallestIsland = 16;   // cells
    constexpr int smallestRegion = 400;  // cells; smaller ones are merged
    constexpr float outlineError = 1.1F; // cells
    constexpr int longestEdge = 64;      // cells

    const auto region = regionOf(level, tile);
    rcContext context(false);
    const RecastPtr<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    if (!region || !rcCreateHeightfield(&context, *solid, side, side, glm::value_ptr(toRecast(region->low)),
                                        glm::value_ptr(toRecast(region->high)), navigationCell, cellHeight)) {
        return {};
    }
    rasterize(context, level, *region, *solid);

    const RecastPtr<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const RecastPtr<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    const RecastPtr<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    const bool built = rcBuildCompactHeightfield(&context, walkerHeight, walkerClimb, *solid, *open) &&
                       rcErodeWalkableArea(&context, walkerRadius, *open) &&
                       rcBuildRegionsMonotone(&context, *open, tileBorder, smallestIsland, smallestRegion) &&
                       rcBuildContours(&context, *open, outlineError, longestEdge, *outlines) && outlines->nconts > 0 &&
                       rcBuildPolyMesh(&context, *outlines, DT_VERTS_PER_POLYGON, *polygons);
    return built ? detourData(*polygons, tile) : std::vector<unsigned char>{};
}

} // namespace stillwell
