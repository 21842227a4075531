#include "assets/navigation.h"

#include "assets/navigation_tile.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <map>
#include <mutex>

namespace stillwell {
namespace {

/// The first and last tile of a rectangle of them: x, y, x, y.
using TileRange = std::array<int, 4>;

TileRange tilesCovering(const Bounds& box) {
    const Vec3 low = glm::floor(toRecast(box.low) / navigationTileSize);
    const Vec3 high = glm::floor(toRecast(box.high) / navigationTileSize);
    return {static_cast<int>(low.x), static_cast<int>(low.z), static_cast<int>(high.x), static_cast<int>(high.z)};
}

/// A Detour mesh of a rectangle of tiles. Detour writes its links into the tiles, so it has its own copies.
struct TileWindow {
    std::vector<std::vector<unsigned char>> tiles;
    dtNavMesh mesh;
};

bool opensOutOf(const TileRange& range, const dtMeshTile& tile, const dtPoly& polygon) {
    // By half of Detour's number for a side: +x, +z, -x, -z.
    const std::array outermost{tile.header->x == range[2], tile.header->y == range[3], tile.header->x == range[0],
                               tile.header->y == range[1]};
    return std::any_of(polygon.neis, polygon.neis + polygon.vertCount, [&](unsigned short neighbour) {
        return (neighbour & DT_EXT_LINK) != 0 && outermost[(neighbour & 7) / 2];
    });
}

/// Whether nothing that can be walked to from a polygon leads out of the window. `met` is scratch memory.
bool isShutIn(const dtNavMesh& mesh, const TileRange& range, dtPolyRef start, std::vector<dtPolyRef>& met) {
    met = {start};
    for (std::size_t next = 0; next < met.size(); ++next) {
        const dtMeshTile* tile = nullptr;
        const dtPoly* polygon = nullptr;
        mesh.getTileAndPolyByRefUnsafe(met[next], &tile, &polygon);
        if (opensOutOf(range, *tile, *polygon)) {
            return false;
        }
        for (unsigned link = polygon->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
            if (const dtPolyRef beyond = tile->links[link].ref; std::ranges::find(met, beyond) == met.end()) {
                met.push_back(beyond);
            }
        }
    }
    return true;
}

} // namespace

class Navigation::Cache {
public:
    explicit Cache(std::shared_ptr<const CollisionMesh> level) : level_(std::move(level)) {}

    std::size_t findPath(Vec3 from, Vec3 to, std::span<Vec3> corners) {
        // A far destination is approached a stretch at a time.
        constexpr float longestStretch = 64; // m
        const float distance = glm::distance(from, to);
        const Vec3 goal = distance > longestStretch ? glm::mix(from, to, longestStretch / distance) : to;

        // The search is confined to a window round the two points, which widens once if it holds no way.
        const std::scoped_lock lock(mutex_);
        Way way;
        for (const float margin : {6.0F, 32.0F}) {
            const TileRange range = tilesCovering(Bounds::between(from, goal).grown(margin));
            const dtNavMesh& mesh = windowOf(range);
            way = search(mesh, from, goal, corners);
            // A wider window costs some thirty tiles, and cannot help if either end is shut in within this one.
            if (way.complete || way.corners == 0 || isShutIn(mesh, range, way.last, met_) ||
                isShutIn(mesh, range, way.first, met_)) {
                break;
            }
        }
        return way.corners;
    }

private:
    struct Way {
        std::size_t corners = 0;
        bool complete = false;
        dtPolyRef first = 0;
        dtPolyRef last = 0;
    };

    const std::vector<unsigned char>& tileAt(int x, int y) {
        const auto [entry, isNew] = tiles_.try_emplace({x, y});
        if (isNew) {
            entry->second = buildNavigationTile(*level_, {x, y});
        }
        return entry->second;
    }

    /// Tiles are added in a fixed order, since the order of Detour's links decides between equal ways.
    const dtNavMesh& windowOf(const TileRange& range) {
        constexpr std::size_t mostWindows = 1024;
        if (const auto found = windows_.find(range); found != windows_.end()) {
            return found->second.mesh;
        }
        if (windows_.size() == mostWindows) {
            windows_.clear();
        }
        TileWindow& window = windows_[range];
        dtNavMeshParams params{};
        params.tileWidth = navigationTileSize;
        params.tileHeight = navigationTileSize;
        params.maxTiles = (range[2] - range[0] + 1) * (range[3] - range[1] + 1);
        params.maxPolys = 1 << 14;
        window.mesh.init(&params);
        for (int y = range[1]; y <= range[3]; ++y) {
            for (int x = range[0]; x <= range[2]; ++x) {
                if (std::vector<unsigned char>& tile = window.tiles.emplace_back(tileAt(x, y)); !tile.empty()) {
                    window.mesh.addTile(tile.data(), static_cast<int>(tile.size()), 0, 0, nullptr);
                }
            }
        }
        return window.mesh;
    }

    dtPolyRef nearestPolygon(Vec3 point, Vec3 extent, Vec3& nearest) const {
        dtPolyRef polygon = 0;
        query_.findNearestPoly(glm::value_ptr(toRecast(point)), glm::value_ptr(toRecast(extent)), &filter_, &polygon,
                               glm::value_ptr(nearest));
        return polygon;
    }

    Way search(const dtNavMesh& mesh, Vec3 from, Vec3 to, std::span<Vec3> corners) {
        constexpr int mostNodes = 4096;
        constexpr int longestCorridor = 256;
        constexpr int mostCorners = 16;
        query_.init(&mesh, mostNodes);
        Vec3 start{};
        Vec3 end{};
        const dtPolyRef first = nearestPolygon(from, {1, 1, 1}, start);
        dtPolyRef last = nearestPolygon(to, {1, 1, 2}, end);
        if (last == 0) {
            last = nearestPolygon(to, Vec3(navigationTileSize), end);
        }
        std::array<dtPolyRef, longestCorridor> corridor{};
        int length = 0;
        const dtStatus status = query_.findPath(first, last, glm::value_ptr(start), glm::value_ptr(end), &filter_,
                                                corridor.data(), &length, longestCorridor);
        if (dtStatusFailed(status) || length == 0) {
            return {};
        }
        std::array<float, std::size_t{3} * mostCorners> points{};
        int count = 0;
        query_.findStraightPath(glm::value_ptr(start), glm::value_ptr(end), corridor.data(), length, points.data(),
                                nullptr, nullptr, &count, mostCorners);
        // The first point is the start, which counts only if he can get no further.
        Way way{.complete = !dtStatusDetail(status, DT_PARTIAL_RESULT), .first = first, .last = last};
        for (int point = count > 1 ? 1 : 0; point < count && way.corners < corners.size(); ++point) {
            corners[way.corners++] = fromRecast(glm::make_vec3(&points[std::size_t{3} * point]));
        }
        return way;
    }

    std::shared_ptr<const CollisionMesh> level_;
    std::mutex mutex_;
    std::map<std::pair<int, int>, std::vector<unsigned char>> tiles_;
    std::map<TileRange, TileWindow> windows_;
    dtNavMeshQuery query_;
    std::vector<dtPolyRef> met_;
    dtQueryFilter filter_;
};

Navigation::Navigation(std::shared_ptr<const CollisionMesh> level)
    : cache_(std::make_unique<Cache>(std::move(level))) {}

Navigation::~Navigation() = default;

std::size_t Navigation::findPath(Vec3 from, Vec3 to, std::span<Vec3> corners) const {
    return cache_->findPath(from, to, corners);
}

} // namespace stillwell
