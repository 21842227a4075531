#pragma once

#include "assets/figure.h"

#include <span>

namespace stillwell::content::modelling {

/// The joint, or two, that a point follows.
struct Skinning {
    Joint first = Joint::Hips;
    Joint second = Joint::Hips;
    float secondShare = 0;
};

struct LoftPoint {
    Vec3 position{};
    Skinning skinning;
    Color color; ///< Of the face that runs from here to the next point and on to the next ring.
};

/// One cross-section. Its points run anticlockwise seen from the next ring.
using LoftRing = std::vector<LoftPoint>;

/// A ring's shape. Its first point is at `centre + front`, and `side` is `front` turned a quarter anticlockwise.
struct RingShape {
    Vec3 centre{};
    Vec3 front{};
    Vec3 side{};
    float squareness = 0; ///< 0 is an ellipse and 1 a rectangle.
};

LoftRing makeRing(const RingShape& shape, int sides, Skinning skinning, Color color);

/// A level ring about the body's upright axis. Its first point is at the front and the next ones go to the left.
RingShape levelRing(float z, float halfWidth, float front, float back, float squareness = 0);

/// Builds one level of detail of a figure, in the rest pose.
class Modeller {
public:
    enum class Facing : std::uint8_t { Front, Back };

    explicit Modeller(bool detailed);

    [[nodiscard]] bool detailed() const { return detailed_; }
    [[nodiscard]] int sides(int nearSides, int farSides) const { return detailed_ ? nearSides : farSides; }
    [[nodiscard]] const JointFrames& bones() const { return bones_; }
    [[nodiscard]] const FigureMesh& mesh() const { return mesh_; }

    /// Stretches a smooth surface over rings of equal size, and closes each end with a fan.
    void loft(std::span<const LoftRing> rings);

    /// Paints a shape, given as (x, z) points, on the outermost surface so far. Every point must be in sight of the
    /// first.
    void decal(std::span<const Vec2> outline, Facing facing, Color color);

private:
    std::uint16_t addVertex(const LoftPoint& point, Vec3 normal, Color color);
    [[nodiscard]] std::optional<FigureVertex> surfaceAt(Vec2 place, float toward) const;
    void liftClear(FigureVertex& a, FigureVertex& b, float toward) const;

    bool detailed_;
    JointFrames bones_;
    FigureMesh mesh_;
};

} // namespace stillwell::content::modelling
