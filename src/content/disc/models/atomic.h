#pragma once

#include "content/disc/formats/renderware.h"
#include "content/disc/models/vertex_chain.h"

namespace stillwell::content::disc {

/// Only a world's materials name textures.
struct NativeMaterial {
    std::string texture;
    std::string secondTexture; ///< Blended over the first, by the second set of coordinates.
};

struct NativeMesh {
    NativeMaterial material;
    Strip strip;
};

/// A piece of a world, or a model, in the axes in which it is stored.
struct Atomic {
    std::vector<NativeMesh> meshes;
    std::uint32_t declaredTriangles = 0;
    float positionScale = 1;
    float uvScale = 1;
    Mat4 frame{1};                  ///< From its vertices to its clump.
    std::optional<ByteReader> skin; ///< The plugin, if it has one.

    [[nodiscard]] Vec3 positionOf(const PackedVertex& vertex) const { return Vec3(vertex.position) * positionScale; }
    [[nodiscard]] Vec4 uvOf(const PackedVertex& vertex) const { return Vec4(vertex.uv) * uvScale; }
    /// Of unit length, or none.
    [[nodiscard]] static Vec3 normalOf(const PackedVertex& vertex) { return Vec3(vertex.normal) / 127.0F; }
};

/// The next section of a world's part, which is passed. Throws Damage.
Atomic readPiece(ByteReader& stream);

/// The atomics of a model's chunk: one, but for a car. Throws Damage.
std::vector<Atomic> readClump(ByteReader chunk);

} // namespace stillwell::content::disc
