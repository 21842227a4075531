#include "content/disc/world/level_file.h"

#include "content/disc/models/space.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

std::size_t countCollisionTriangles(const Resource& level) {
    constexpr std::size_t triangleBytes = 10;
    return level.chunk(ChunkType::CollisionTriangles)
        .checkedCount(level.chunk(ChunkType::CollisionHeader).at(0x84).u16(), triangleBytes);
}

} // namespace

std::size_t countCollisionVertices(const Resource& level) {
    constexpr std::size_t vertexBytes = 16;
    return level.chunk(ChunkType::CollisionVertices)
        .checkedCount(level.chunk(ChunkType::CollisionHeader).at(0x90).u32(), vertexBytes);
}

std::vector<CollisionTriangle> readCollision(const Resource& level) {
    std::vector<Vec3> vertices(countCollisionVertices(level));
    for (ByteReader bytes = level.chunk(ChunkType::CollisionVertices); Vec3 & vertex : vertices) {
        vertex = readPoint(bytes);
        bytes.skip(4);
    }
    std::vector<CollisionTriangle> triangles(countCollisionTriangles(level));
    for (ByteReader bytes = level.chunk(ChunkType::CollisionTriangles); CollisionTriangle & triangle : triangles) {
        for (Vec3& corner : triangle.corners) {
            corner = vertices[bytes.checkedIndex(bytes.u16(), vertices.size(), "vertex")];
        }
        triangle.flags = bytes.u16();
        triangle.material = bytes.u8();
        triangle.area = bytes.u8();
    }
    return triangles;
}

std::size_t countTrianglesInNoCell(const Resource& level) {
    ByteReader sides = level.chunk(ChunkType::CollisionHeader).at(0x70);
    std::uint64_t cellCount = 1;
    for (int axis = 0; axis < 3; ++axis) {
        cellCount *= sides.u16();
    }
    ByteReader cells = level.chunk(ChunkType::CollisionCells);
    const ByteReader lists = level.chunk(ChunkType::CollisionLists);
    std::vector<bool> listed(countCollisionTriangles(level));
    std::vector<bool> wordsSeen(lists.size() / 2); // Cells may share a list, which is then read once.
    for (std::size_t left = cells.checkedCount(cellCount, 4); left > 0; --left) {
        const std::size_t start = cells.checkedIndex(cells.u32(), wordsSeen.size(), "list word");
        if (wordsSeen[start]) {
            continue;
        }
        wordsSeen[start] = true;
        ByteReader list = lists.at(2 * start);
        for (int count = list.u16(); count > 0; --count) {
            listed[list.checkedIndex(list.u16(), listed.size(), "triangle")] = true;
        }
    }
    return static_cast<std::size_t>(std::count(listed.begin(), listed.end(), false));
}

std::size_t countOccluders(const Resource& level) {
    constexpr std::size_t occluderBytes = 0x70;
    if (!level.fills(ChunkType::Occluders)) {
        return 0;
    }
    const ByteReader chunk = level.chunk(ChunkType::Occluders);
    return chunk.at(16).checkedCount(chunk.at(0).u32(), occluderBytes);
}

} // namespace stillwell::content::disc
