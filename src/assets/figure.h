#pragma once

#include "assets/pose.h"
#include "base/color.h"

#include <string>
#include <vector>

namespace stillwell {

struct FigureVertex {
    Vec3 position{0}; ///< In model space, in the bind pose.
    Vec3 normal{0, 0, 1};
    Color color; ///< The surface's own colour, unlit, in sRGB.
    std::array<std::uint8_t, 4> joints{};
    std::array<std::uint8_t, 4> weights{}; ///< They sum to 255. Built-in figures use only the first two.
};

/// Triangles wind anticlockwise seen from outside, and their backs need not be drawn.
struct FigureMesh {
    std::vector<FigureVertex> vertices;
    std::vector<std::uint16_t> indices;
};

/// A skinned person.
struct Figure {
    std::string name;
    Skeleton skeleton{};
    JointFrames inverseBind; ///< From model space in the bind pose to each joint's frame.
    FigureMesh nearMesh;
    FigureMesh farMesh; ///< For a figure under about 100 pixels tall.
};

/// The rows of a 3 x 4 matrix: a skinned point is dot(row, (position, 1)) for each.
using SkinMatrix = std::array<Vec4, 3>;

/// The matrices that take a figure's vertices to `frames`, and on to wherever `placement` and `scale` put the body.
PerJoint<SkinMatrix> skinMatrices(const Figure& figure, const JointFrames& frames, const RigidTransform& placement = {},
                                  float scale = 1);

} // namespace stillwell
