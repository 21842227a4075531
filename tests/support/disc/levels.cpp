#include "support/disc/levels.h"

#include "assets/mesh.h"

#include <span>

namespace stillwell::test {
namespace {

std::string sectorBytes(const Bounds& box, int piece, std::size_t part, Vec3 point) {
    ByteWriter data;
    data.u32(0, 0, 0).f32(box.low.x, box.low.y, box.low.z, box.high.x, box.high.y, box.high.z).u32(0, 0);
    const std::string record = ByteWriter().u32(piece, part).f32(point.x, point.y, point.z).str();
    return sectionBytes(
        0x09, sectionBytes(1, data.str()) +
                  sectionBytes(3, sectionBytes(0x50E, ByteWriter().u32(1, 0, 0).str()) + sectionBytes(0x3F1, record)));
}

std::string sectorTreeBytes(std::span<const std::string> sectors) {
    if (sectors.size() == 1) {
        return sectors.front();
    }
    const std::size_t half = sectors.size() / 2;
    return sectionBytes(
        0x0A, sectionBytes(1, ByteWriter().u32(0).f32(0).u32(half == 1, sectors.size() == 2).f32(0, 0).str()) +
                  sectorTreeBytes(sectors.first(half)) + sectorTreeBytes(sectors.subspan(half)));
}

std::string worldSectionBytes(std::span<const std::string> sectors) {
    return sectionBytes(0x0B, sectionBytes(1, ByteWriter().u32(sectors.size() == 1).padTo(64).str()) +
                                  sectionBytes(0x08, sectionBytes(1, ByteWriter().u32(0).str())) +
                                  sectorTreeBytes(sectors) + sectionBytes(3, ""));
}

Bounds boxOfPiece(const TestPiece& piece) {
    Bounds box = emptyBounds;
    for (const TestMesh& mesh : piece.geometry.meshes) {
        for (const TestVertex& vertex : mesh.strip) {
            box = box.including(piece.point + vertex.position);
        }
    }
    return box;
}

std::string pathDataBytes(const std::vector<TestArea>& areas) {
    ByteWriter owners;
    ByteWriter corners;
    ByteWriter paths;
    ByteWriter nodes;
    ByteWriter links;
    for (const TestArea& area : areas) {
        if (!area.nodes.empty()) {
            owners.u32(area.nodes.size()).junk(12);
        }
        for (const std::vector<Vec2>& outline : area.outlines) {
            const bool ownsNodes = &outline == &area.outlines.front() && !area.nodes.empty();
            paths.u16(outline.size(), 0).junk(0x1C).u32(&outline != &area.outlines.back()).junk(0x24).u32(0, ownsNodes);
            for (const Vec2 corner : outline) {
                corners.f32(corner.x, corner.y).junk(8);
            }
        }
        for (const TestNode& node : area.nodes) {
            nodes.f32(node.position.x, node.position.y, node.position.z, 1).junk(4).u16(node.links.size()).junk(10);
            for (const auto& [to, flags] : node.links) {
                links.u32(to, flags);
            }
        }
    }
    ByteWriter chunk;
    chunk.u32(paths.size() / 0x50, corners.size() / 16).u16(nodes.size() / 32, owners.size() / 16);
    chunk.u32(links.size() / 8).junk(16);
    return chunk.str() + owners.str() + corners.str() + paths.str() + nodes.str() + links.str() + std::string(4, '\0');
}

/// A grid of two cells, of which the first is empty and the second has everything.
std::vector<TestChunk> collisionChunks(const std::vector<CollisionTriangle>& triangles) {
    ByteWriter vertices;
    ByteWriter faces;
    ByteWriter lists;
    lists.u16(0, triangles.size());
    std::map<std::array<float, 3>, std::size_t> indices;
    float lowest = 0;
    for (const CollisionTriangle& triangle : triangles) {
        for (const Vec3 corner : triangle.corners) {
            const auto [found, isNew] = indices.try_emplace({corner.x, corner.y, corner.z}, indices.size());
            if (isNew) {
                vertices.f32(corner.x, corner.y, corner.z, 1);
                lowest = std::min(lowest, corner.z);
            }
            faces.u16(found->second);
        }
        faces.u16(triangle.flags | 1).u8(triangle.material, triangle.area);
        lists.u16(&triangle - triangles.data());
    }
    ByteWriter header;
    header.junk(16).zeros(48).f32(1, 0, 0, 1).f32(0.5, 0.5, 0.5, 1).f32(1.5, 0.5, 0.5, 1).u16(2, 1, 1).junk(6);
    header.u32(lists.size() / 2).junk(4).u16(triangles.size()).junk(10).u32(indices.size()).junk(4).f32(lowest).u32(0);
    return {{0x52, std::string((triangles.size() + 7) / 8, '\0')},
            {0x07, vertices.str()},
            {0x04, faces.str()},
            {0x05, ByteWriter().u32(0, 1).str()},
            {0x06, lists.str()},
            {0x03, header.str()}};
}

} // namespace

void addWorld(TestDisc& disc, const std::string& name, const TestWorld& world) {
    std::vector<std::string> sectors{sectorBytes({}, -1, 0, {})};
    ByteWriter partSizes;
    for (std::size_t number = 1; number <= world.parts.size(); ++number) {
        const TestPart& part = world.parts[number - 1];
        const std::string file = fmt::format("{}_ms{}.sec", name, number);
        ByteWriter bytes;
        bytes.u32(1, 0, 0, crcOf(file)).bytes(dictionaryBytes(part.textures)).u32(part.pieces.size());
        for (const TestPiece& piece : part.pieces) {
            const int index = static_cast<int>(sectors.size()) - 1;
            bytes.u32(index).bytes(pieceBytes(piece.geometry));
            // The sectors are not in the order of their pieces.
            sectors.insert(sectors.begin(), sectorBytes(boxOfPiece(piece), index, number, piece.point));
        }
        partSizes.u32(bytes.size(), bytes.size());
        disc.entry(file) = bytes.str();
    }
    const std::string stream =
        ByteWriter().u32(world.parts.size()).str() + dictionaryBytes(world.textures) + worldSectionBytes(sectors);
    disc.entry(name + "_sec.mem") =
        ByteWriter().u32(stream.size(), stream.size(), world.parts.size()).str() + partSizes.str();
    disc.entry(name + "_sec.wld") = stream;
}

void addLevelFile(TestDisc& disc, const std::string& name, const TestLevelFile& level) {
    std::vector<TestChunk> chunks{{0x53, ByteWriter().u32(level.occluders).zeros(12 + 0x70 * level.occluders).str()}};
    for (const TestModel& model : level.horizon) {
        const bool given = !model.geometry.meshes.empty();
        const TestModel placeholder{{"shadow", Image(16, 4, black)}, {{{"", quadStrip({}, {0, 0, 0}, {0, 0, 0})}}}};
        chunks.push_back({0x2A, dictionaryBytes({(given ? model : placeholder).texture})});
        chunks.push_back({0x47, clumpBytes((given ? model : placeholder).geometry)});
    }
    chunks.push_back({0x2A, dictionaryBytes({})});
    chunks.push_back({0x15, worldSectionBytes(std::array{sectorBytes({}, -1, 0, {})})});
    chunks.push_back({0x40, pathDataBytes(level.areas)});
    for (TestChunk& chunk : collisionChunks(level.triangles)) {
        chunks.push_back(std::move(chunk));
    }
    chunks.push_back({0x17, ByteWriter().junk(48).str()});
    chunks.push_back({0x51, level.captions});
    disc.entry(name + ".lev") = resourceBytes(name, chunks);
}

void addObjectType(TestDisc& disc, const std::string& name, const TestModel& model) {
    // The disc's frames also hold the place at which the model happened to be made.
    const Mat4 frame{Vec4{1, 0, 0, 0}, Vec4{0, 0, -1, 0}, Vec4{0, 1, 0, 0}, Vec4{-78.2F, 0, 0, 1}};
    disc.addResource(name + "_geo", {{0x47, clumpBytes(model.geometry, frame)}});
    disc.addResource(name + "_tex", {{0x2A, dictionaryBytes({model.texture})}});
    disc.objects.push_back({name, name + "_geo", name + "_tex"});
}

std::vector<TestVertex> quadStrip(Vec3 corner, Vec3 across, Vec3 up, Vec2 repeats, Color prelight) {
    const Vec3 front = glm::cross(across, up);
    std::vector<TestVertex> strip;
    for (const Vec2 at : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 uv{at.x, 1 - at.y};
        strip.push_back({corner + across * at.x + up * at.y, uv * repeats, uv, prelight,
                         front == Vec3{0} ? front : glm::normalize(front)});
    }
    return strip;
}

std::vector<TestVertex> storedStrip(std::vector<TestVertex> strip, Vec3 origin) {
    for (TestVertex& vertex : strip) {
        vertex.position = inRenderWareAxes(vertex.position - origin);
        vertex.normal = inRenderWareAxes(vertex.normal);
    }
    return strip;
}

} // namespace stillwell::test
