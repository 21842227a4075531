#pragma once

#include "base/geometry.h"
#include "support/disc/textures.h"

#include <array>

namespace stillwell::test {

struct TestVertex {
    Vec3 position{}; ///< As it is stored, so not in the game's axes.
    Vec2 uv{};
    Vec2 secondUv{};
    Color prelight{0, 0, 0};
    Vec3 normal{};
    std::array<int, 4> nodes{-1, -1, -1, -1};
    std::array<float, 4> weights{};
};

struct TestMesh {
    std::string texture; ///< Empty in a model.
    std::vector<TestVertex> strip;
    std::string secondTexture;

    /// Joins another strip on, with triangles that have no area.
    void append(const std::vector<TestVertex>& more);
};

struct TestGeometry {
    std::vector<TestMesh> meshes;
    float positionScale = 1.0F / 512;
    float uvScale = 1.0F / 512;
    bool twoUvSets = false;
    std::vector<Mat4> inverseBinds; ///< 32, if it is skinned.
};

/// A model and the texture that it takes.
struct TestModel {
    TestTexture texture;
    TestGeometry geometry;
};

/// From the game's axes.
inline Vec3 inRenderWareAxes(Vec3 point) {
    return {point.x, point.z, -point.y};
}

/// The DMA chain of one strip.
std::string chainBytes(const TestMesh& mesh, const TestGeometry& geometry);
/// A piece of a world: an atomic with its geometry inside.
std::string pieceBytes(const TestGeometry& geometry);
/// A clump of one atomic, whose frame is `frame`. If it is skinned it has the skeleton's 33 frames.
std::string clumpBytes(const TestGeometry& geometry, const Mat4& frame = Mat4{1});

} // namespace stillwell::test
