#include "content/disc/models/space.h"
#include "content/disc/world/level_file.h"

#include <algorithm>
#include <span>

namespace stillwell::content::disc {
namespace {

constexpr std::size_t pathOwnerBytes = 16;
constexpr std::size_t pathCornerBytes = 16;
constexpr std::size_t pathOutlineBytes = 0x50;
constexpr std::size_t pathNodeBytes = 32;
constexpr std::size_t pathLinkBytes = 8;

/// The chunk's arrays, in the order in which they lie.
struct PathArrays {
    ByteReader owners; ///< One for each outline that has nodes.
    ByteReader corners;
    ByteReader outlines;
    ByteReader nodes;
    ByteReader links;
};

PathArrays splitPathData(ByteReader chunk) {
    const std::size_t outlines = chunk.u32();
    const std::size_t corners = chunk.u32();
    const std::size_t nodes = chunk.u16();
    const std::size_t owners = chunk.u16();
    const std::size_t links = chunk.u32();
    chunk.skip(16);
    return {chunk.take(owners * pathOwnerBytes), chunk.take(corners * pathCornerBytes),
            chunk.take(outlines * pathOutlineBytes), chunk.take(nodes * pathNodeBytes),
            chunk.take(links * pathLinkBytes)};
}

RouteLink::Kind linkKindOf(std::uint32_t flags) {
    constexpr std::uint32_t jump = 0x04;
    constexpr std::uint32_t climbs = 0x88;
    constexpr std::uint32_t doors = 0x50;
    return (flags & jump) != 0     ? RouteLink::Kind::Jump
           : (flags & climbs) != 0 ? RouteLink::Kind::Climb
           : (flags & doors) != 0  ? RouteLink::Kind::Door
                                   : RouteLink::Kind::Walk;
}

void readRouteGraph(PathArrays& arrays, RouteMap& map) {
    const std::size_t nodeCount = arrays.nodes.size() / pathNodeBytes;
    while (!arrays.nodes.atEnd()) {
        ByteReader node = arrays.nodes.take(pathNodeBytes);
        const auto from = static_cast<std::uint16_t>(map.nodes.size());
        map.nodes.push_back(readPoint(node));
        for (int left = node.at(0x14).u16(); left > 0; --left) {
            const auto to =
                static_cast<std::uint16_t>(arrays.links.checkedIndex(arrays.links.u32(), nodeCount, "node"));
            map.links.push_back({from, to, linkKindOf(arrays.links.u32())});
        }
    }
}

std::vector<Vec2> readOutline(ByteReader& corners, std::size_t count) {
    std::vector<Vec2> outline(corners.checkedCount(count, pathCornerBytes));
    for (Vec2& corner : outline) {
        corner = Vec2{readCoordinate(corners), readCoordinate(corners)};
        corners.skip(pathCornerBytes - 8);
    }
    return outline;
}

void readRouteAreas(PathArrays& arrays, RouteMap& map) {
    std::span<const Vec3> unowned = map.nodes;
    for (bool continues = false; !arrays.outlines.atEnd();) {
        const ByteReader outline = arrays.outlines.take(pathOutlineBytes);
        RouteArea& area = continues ? map.areas.back() : map.areas.emplace_back();
        area.outlines.push_back(readOutline(arrays.corners, outline.at(0).u16()));
        continues = outline.at(0x20).u32() != 0;
        const std::size_t owned = outline.at(0x4C).u32() != 0 ? arrays.owners.take(pathOwnerBytes).u16() : 0;
        outline.require(owned <= unowned.size(), "this area has more nodes than the level");
        if (owned > 0) {
            const auto [lowest, highest] =
                std::ranges::minmax(unowned.first(owned), {}, [](Vec3 node) { return node.z; });
            area.lowest = lowest.z;
            area.highest = highest.z;
            unowned = unowned.subspan(owned);
        }
    }
}

} // namespace

RouteMap readPathData(const Resource& level) {
    if (!level.fills(ChunkType::Paths)) {
        return {};
    }
    PathArrays arrays = splitPathData(level.chunk(ChunkType::Paths));
    RouteMap map;
    readRouteGraph(arrays, map);
    readRouteAreas(arrays, map);
    return map;
}

} // namespace stillwell::content::disc
