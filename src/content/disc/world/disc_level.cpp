#include "content/disc/world/disc_level.h"

#include "assets/level_number.h"
#include "assets/radar_map.h"
#include "base/portable_math.h"
#include "content/disc/models/space.h"
#include "content/disc/world/disc_scenery.h"
#include "content/disc/world/level_file.h"
#include "content/disc/world/level_notes.h"
#include "content/disc/world/streamed_world.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

/// What an entry gives, or nothing much if it is absent or damaged.
template <typename Reader>
auto readIfPresent(const Disc& disc, const std::string& entry, const Reader& read) {
    const auto made = disc.archive().find(entry) != nullptr
                          ? disc.unlessDamaged([&] { return read(disc.archive().read(entry)); })
                          : std::nullopt;
    return made.value_or(decltype(read(ByteReader())){});
}

void readLevelFile(const Disc& disc, Level& level) {
    const Resource file = readIfPresent(disc, level.name + ".lev", readResource);
    if (file.chunks.empty()) {
        return;
    }
    level.triangles = disc.unlessDamaged([&] { return readCollision(file); }).value_or(level.triangles);
    for (CollisionTriangle& triangle : level.triangles) {
        constexpr std::uint16_t enabled = 1;
        triangle.flags &= ~enabled;
    }
    level.routes = disc.unlessDamaged([&] { return readPathData(file); }).value_or(RouteMap{});
}

/// For a level of which no start is known: its busiest crossing, its largest floor, or above a piece of its world.
Vec3 somewhereToStand(const Disc& disc, const Level& level) {
    if (const RouteMap& routes = level.routes; !routes.nodes.empty()) {
        std::vector<int> ways(routes.nodes.size());
        for (const RouteLink& link : routes.links) {
            ways[link.from] += link.kind == RouteLink::Kind::Walk ? 1 : 0;
        }
        return routes.nodes[std::ranges::max_element(ways) - ways.begin()];
    }
    if (!level.triangles.empty()) {
        const CollisionTriangle floor = std::ranges::max(level.triangles, {}, [](const CollisionTriangle& triangle) {
            const auto& [a, b, c] = triangle.corners;
            return glm::cross(b - a, c - a).z;
        });
        return (floor.corners[0] + floor.corners[1] + floor.corners[2]) / 3.0F;
    }
    for (const std::string& world : worldsOf(disc.archive(), level.name)) {
        const auto stream = disc.unlessDamaged([&] { return readWorldStream(disc.archive(), world); });
        if (stream && !stream->sectors.empty()) {
            return inGameAxes(centreOf(stream->sectors.begin()->second.box));
        }
    }
    return {};
}

/// The notes are of the retail disc, and say nothing of another level that has been given the same name.
bool liesWithin(const std::vector<CollisionTriangle>& triangles, Vec3 point) {
    constexpr float margin = 5; // m
    Bounds bounds = emptyBounds;
    for (const CollisionTriangle& triangle : triangles) {
        bounds = merged(bounds, boundsOf(triangle.corners));
    }
    return triangles.empty() || bounds.grown(margin).contains(point);
}

void placeStarts(const Disc& disc, const LevelNotes& notes, Level& level) {
    std::vector<Place>& spawns = level.placements.spawns;
    std::ranges::copy_if(notes.starts, std::back_inserter(spawns),
                         [&](const Place& start) { return liesWithin(level.triangles, start.position); });
    if (spawns.empty()) {
        spawns.push_back({checkpointSpawnName(1), somewhereToStand(disc, level)});
    }
    level.views = notes.views;
    for (const Place& spawn : spawns) {
        constexpr float eyeHeight = 2.2F; // m; no further back, where a wall may be
        level.views.push_back({spawn.name, spawn.position + Vec3{0, 0, eyeHeight}, spawn.heading, -8});
    }
}

std::shared_ptr<const RadarMap> readRadarMap(const Disc& disc, const std::string& level, Vec3 placement) {
    auto picture = readIfPresent(disc, entryNameOfResource(nameHash(level)), [](const ByteReader& sheet) {
        return decodeTexture(readFirstTexture(readResource(sheet).chunk(ChunkType::TextureDictionary)));
    });
    return picture.pixels.empty()
               ? nullptr
               : std::make_shared<const RadarMap>(RadarMap{{std::move(picture)}, placement, placement.z});
}

Place placeOfProp(const ListedObject& object) {
    const Vec3 ahead = object.placement.rotation * Vec3{0, 1, 0};
    return {object.type, object.placement.position, toDegrees(static_cast<float>(portable::atan2(-ahead.x, ahead.y)))};
}

} // namespace

bool hasLevel(const Disc& disc, std::string_view name) {
    return (levelNumberOf(name) || equalIgnoringCase(name, objectArena)) &&
           (disc.archive().find(fmt::format("{}.lev", name)) != nullptr ||
            disc.archive().find(fmt::format("{}.lua", name)) != nullptr || !worldsOf(disc.archive(), name).empty());
}

std::vector<std::string> levelNames(const Disc& disc) {
    std::vector<std::string> names;
    for (int number = 1; number < levelNumberLimit; ++number) {
        names.push_back(fmt::format("level{}", number));
    }
    names.emplace_back(objectArena);
    std::erase_if(names, [&](const std::string& name) { return !hasLevel(disc, name); });
    return names;
}

Level readLevel(const std::shared_ptr<const Disc>& disc, std::string_view name) {
    Level level{.name = lowerCase(name), .title = lowerCase(name)};
    const LevelNotes notes = notesOnLevel(level.name);
    readLevelFile(*disc, level);
    placeStarts(*disc, notes, level);
    if (notes.radar) {
        level.radarMap = readRadarMap(*disc, level.name, *notes.radar);
    }
    std::vector<ListedObject> objects = readIfPresent(*disc, level.name + "_objs.txt", readObjectList);
    std::erase_if(objects, [](const ListedObject& object) { return object.isEmitter(); });
    std::ranges::transform(objects, std::back_inserter(level.props), placeOfProp);
    level.makeScenery = [disc, name = level.name, objects = std::move(objects), fog = notes.fogColor] {
        return readScenery(*disc, name, objects, fog);
    };
    return level;
}

} // namespace stillwell::content::disc
