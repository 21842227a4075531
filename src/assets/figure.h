#pragma once

#include "assets/pose.h"
#include "base/image.h"

#include <string>
#include <vector>

namespace stillwell {

struct FigureVertex {
    Vec3 position{0}; ///< In model space, in the bind pose.
    Vec3 normal{0, 0, 1};
    Color color; ///< The surface's own colour, unlit, in sRGB.
    std::array<std::uint8_t, 4> joints{};
    std::array<std::uint8_t, 4> weights{}; ///< They sum to 255. Built-in figures use only the first two.
    Vec2 uv{0};
};

/// Triangles wind anticlockwise seen from outside, and their backs need not be drawn.
struct FigureMesh {
    std::vector<FigureVertex> vertices;
    std::vector<std::uint16_t> indices;
};

/// A skinned person, or a prop, all of which follows the root.
struct Figure {
    std::string name;
    Skeleton skeleton{};
    JointFrames inverseBind; ///< From model space in the bind pose to each joint's frame.
    FigureMesh nearMesh;
    FigureMesh farMesh; ///< For a figure under about 100 pixels tall.
    Image texture;   ///< Multiplies the vertices' colours, and cuts out where its alpha is under a half. May be empty.
    float reach = 0; ///< Metres from a prop's origin to its farthest vertex.
    /// Clips that are drawn in place of the simulation's, to its timing: see `figurePose`. May be null.
    std::shared_ptr<const AnimationSet> animations;
};

/// How a figure looks while the simulation plays `state` from `simulated`, `ahead` updates from now. A clip of its own
/// is stretched to the length of the simulation's, but one that loops on the spot keeps its pace, by `clock` (updates).
Pose figurePose(const Figure& figure, const AnimationSet& simulated, const AnimationState& state, float ahead = 0,
                double clock = 0);

/// The rows of a 3 x 4 matrix: a skinned point is dot(row, (position, 1)) for each.
using SkinMatrix = std::array<Vec4, 3>;

/// The matrices that take a figure's vertices to `frames`, and on to wherever `placement` and `scale` put the body.
PerJoint<SkinMatrix> skinMatrices(const Figure& figure, const JointFrames& frames, const RigidTransform& placement = {},
                                  float scale = 1);

} // namespace stillwell
