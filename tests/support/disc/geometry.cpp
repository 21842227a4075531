#include "support/disc/geometry.h"

#include "support/disc/containers.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace stillwell::test {
namespace {

constexpr std::size_t batchVertices = 66;

std::uint32_t vifWord(int command, std::size_t count, std::size_t immediate) {
    return static_cast<std::uint32_t>(command) << 24 | count << 16 | immediate;
}

struct Unpack {
    int command = 0;
    std::size_t vectorBytes = 0;
    std::string data;
};

/// By slot. Each is padded to whole quadwords with vectors that a reader must drop.
std::vector<Unpack> unpacksOf(std::span<const TestVertex> batch, const TestGeometry& geometry) {
    std::array<ByteWriter, 5> slots;
    for (const TestVertex& vertex : batch) {
        const glm::ivec3 position = glm::round(vertex.position / geometry.positionScale);
        const glm::ivec4 uv = glm::round(Vec4(vertex.uv, vertex.secondUv) / geometry.uvScale);
        const glm::ivec3 normal = glm::round(vertex.normal * 127.0F);
        slots[0].u16(position.x, position.y, position.z, 0);
        geometry.twoUvSets ? slots[1].u16(uv.x, uv.y, uv.z, uv.w) : slots[1].u16(uv.x, uv.y);
        slots[2].u8(vertex.prelight.r, vertex.prelight.g, vertex.prelight.b, vertex.prelight.a);
        slots[3].u8(normal.x, normal.y, normal.z, 0);
        for (std::size_t i = 0; i < 4; ++i) {
            slots[4].u32((std::bit_cast<std::uint32_t>(vertex.weights[i]) & ~0x3FFU) | 4 * (vertex.nodes[i] + 1));
        }
    }
    const auto padded = [&](std::size_t slot) { return slots[slot].junk((16 - slots[slot].size() % 16) % 16).str(); };
    std::vector<Unpack> unpacks{{0x6D, 8, padded(0)},
                                {geometry.twoUvSets ? 0x6D : 0x65, geometry.twoUvSets ? 8U : 4U, padded(1)},
                                {0x6E, 4, padded(2)},
                                {0x6E, 4, padded(3)}};
    if (!geometry.inverseBinds.empty()) {
        unpacks.push_back({0x6C, 16, padded(4)});
    }
    return unpacks;
}

std::string textureBytes(const std::string& name) {
    return sectionBytes(0x06, sectionBytes(1, ByteWriter().u32(0x11106).str()) + stringSectionBytes(name) +
                                  stringSectionBytes("") +
                                  sectionBytes(3, sectionBytes(0x110, ByteWriter().u32(0xFC0).str())));
}

std::string rightsBytes(std::uint32_t pipeline) {
    return sectionBytes(0x1F, ByteWriter().u32(3, pipeline).str());
}

std::string materialBytes(const TestMesh& mesh) {
    const bool textured = !mesh.texture.empty();
    ByteWriter effects;
    effects.u32(4, 4, 5, 6, !mesh.secondTexture.empty());
    effects.bytes(mesh.secondTexture.empty() ? "" : textureBytes(mesh.secondTexture)).u32(0);
    // A model has the effect, and no texture in it.
    const bool hasEffects = !textured || !mesh.secondTexture.empty();
    return sectionBytes(
        0x07, sectionBytes(1, ByteWriter().u32(0, 0xFFFFFFFF, 0, textured).f32(1, 1, 1).str()) +
                  (textured ? textureBytes(mesh.texture) : "") +
                  sectionBytes(3, rightsBytes(0x30084) + (hasEffects ? sectionBytes(0x120, effects.str()) : "")));
}

std::string skinBytes(const std::vector<Mat4>& inverseBinds) {
    ByteWriter body;
    body.u32(4).u8(inverseBinds.size(), 3, 4, 0).u8(7, 0, 2);
    for (const Mat4& matrix : inverseBinds) {
        for (int axis = 0; axis < 4; ++axis) {
            body.f32(matrix[axis].x, matrix[axis].y, matrix[axis].z).junk(4);
        }
    }
    return sectionBytes(0x116, sectionBytes(1, body.zeros(28).str()));
}

std::size_t trianglesIn(const std::vector<TestVertex>& strip) {
    std::size_t count = 0;
    for (std::size_t i = 2; i < strip.size(); ++i) {
        const Vec3 a = strip[i - 2].position;
        const Vec3 b = strip[i - 1].position;
        count += a != b && b != strip[i].position && a != strip[i].position ? 1 : 0;
    }
    return count;
}

/// Its materials are listed backwards, as the disc's are not in the order of their meshes.
std::string geometryBytes(const TestGeometry& geometry) {
    const std::size_t count = geometry.meshes.size();
    ByteWriter meshes;
    ByteWriter native;
    std::string materials;
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    native.u32(1, 0xFFFFFF, 0x1C02000A, 4);
    for (std::size_t i = 0; i < count; ++i) {
        const TestMesh& mesh = geometry.meshes[i];
        const std::string chain = chainBytes(mesh, geometry);
        meshes.u32(mesh.strip.size(), count - 1 - i);
        native.u32(chain.size(), 0).bytes(chain);
        materials.insert(0, materialBytes(mesh));
        triangles += trianglesIn(mesh.strip);
        vertices += mesh.strip.size();
    }
    const std::uint32_t flags = geometry.twoUvSets ? 0x010200B9 : 0x0101003D;
    return sectionBytes(
        0x0F, sectionBytes(1, ByteWriter().u32(flags, triangles, vertices, 1).f32(0, 0, 0, 100).u32(0, 0).str()) +
                  sectionBytes(0x08, sectionBytes(1, ByteWriter().u32(count).junk(4 * count).str()) + materials) +
                  sectionBytes(3, sectionBytes(0x50E, ByteWriter().u32(1, count, vertices).str() + meshes.str()) +
                                      sectionBytes(0x510, native.str()) +
                                      (geometry.inverseBinds.empty() ? "" : skinBytes(geometry.inverseBinds))));
}

std::string atomicBytes(const TestGeometry& geometry, std::uint32_t frame, const std::string& inside) {
    const std::string scales = ByteWriter().f32(geometry.positionScale, geometry.uvScale).u32(0).str();
    return sectionBytes(0x14, sectionBytes(1, ByteWriter().u32(frame, 0, 5, 0).str()) + inside +
                                  sectionBytes(3, rightsBytes(0x30083) + sectionBytes(0x3F0, scales)));
}

std::string framesBytes(const std::vector<Mat4>& frames) {
    ByteWriter list;
    std::string plugins = sectionBytes(3, "");
    list.u32(frames.size());
    for (std::size_t index = 0; index < frames.size(); ++index) {
        for (int axis = 0; axis < 4; ++axis) {
            list.f32(frames[index][axis].x, frames[index][axis].y, frames[index][axis].z);
        }
        list.u32(index == 0 ? -1 : 0, 3);
        if (index > 0) {
            const std::size_t nodes = index == 1 ? frames.size() - 1 : 0;
            ByteWriter hierarchy;
            hierarchy.u32(0x100, index - 1, nodes).bytes(nodes > 0 ? ByteWriter().u32(0, 36).str() : "");
            for (std::size_t node = 0; node < nodes; ++node) {
                hierarchy.u32(node, node, 0);
            }
            plugins += sectionBytes(3, sectionBytes(0x11E, hierarchy.str()));
        }
    }
    return sectionBytes(0x0E, sectionBytes(1, list.str()) + plugins);
}

} // namespace

void TestMesh::append(const std::vector<TestVertex>& more) {
    if (!strip.empty()) {
        strip.push_back(strip.back());
        strip.resize(strip.size() + 2 - strip.size() % 2, more.front());
    }
    strip.insert(strip.end(), more.begin(), more.end());
}

std::string chainBytes(const TestMesh& mesh, const TestGeometry& geometry) {
    struct Tag {
        int kind = 0;
        std::array<std::uint32_t, 2> words{};
        std::string data;
    };
    std::vector<Tag> tags;
    for (std::size_t first = 0; first == 0 || first + 2 < mesh.strip.size(); first += batchVertices - 2) {
        const auto batch = std::span(mesh.strip).subspan(first, std::min(batchVertices, mesh.strip.size() - first));
        const std::vector<Unpack> unpacks = unpacksOf(batch, geometry);
        for (std::size_t slot = 0; slot < unpacks.size(); ++slot) {
            const auto& [command, vectorBytes, data] = unpacks[slot];
            const std::uint32_t cycle = slot == 0 ? vifWord(0x01, 0, 0x100 + unpacks.size()) : 0;
            const std::size_t address = slot | 0x8000 | (slot == 2 ? 0x4000 : 0);
            tags.push_back(
                {slot < 4 ? 0x30 : 0x10, {cycle, vifWord(command, data.size() / vectorBytes, address)}, data});
        }
        const ByteWriter start =
            ByteWriter().u32(vifWord(0x04, 0, batch.size()), vifWord(first == 0 ? 0x15 : 0x17, 0, 0));
        tags.push_back({0x10, {}, ByteWriter(start).u32(vifWord(0x11, 0, 0), 0).str()});
    }
    tags.back().kind = 0x60;

    std::size_t tagBytes = 0;
    for (const Tag& tag : tags) {
        tagBytes += 16 + (tag.kind == 0x30 ? 0 : tag.data.size());
    }
    ByteWriter chain;
    std::string referred;
    for (const Tag& tag : tags) {
        const bool refers = tag.kind == 0x30;
        chain.u16(tag.data.size() / 16).u8(0, tag.kind).u32(refers ? (tagBytes + referred.size()) / 16 : 0);
        chain.u32(tag.words[0], tag.words[1]).bytes(refers ? "" : tag.data);
        referred += refers ? tag.data : "";
    }
    return chain.str() + referred;
}

std::string pieceBytes(const TestGeometry& geometry) {
    return atomicBytes(geometry, 0x12F3A8, geometryBytes(geometry));
}

std::string clumpBytes(const TestGeometry& geometry, const Mat4& frame) {
    std::vector<Mat4> frames{Mat4{1}, frame};
    if (!geometry.inverseBinds.empty()) {
        frames.resize(1);
        for (const Mat4& inverseBind : geometry.inverseBinds) {
            frames.push_back(glm::inverse(inverseBind));
        }
    }
    return sectionBytes(0x10,
                        sectionBytes(1, ByteWriter().u32(1, 0, 0).str()) + framesBytes(frames) +
                            sectionBytes(0x1A, sectionBytes(1, ByteWriter().u32(1).str()) + geometryBytes(geometry)) +
                            atomicBytes(geometry, 1, "") + sectionBytes(3, ""));
}

} // namespace stillwell::test
