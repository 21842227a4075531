#pragma once

#include "sim/collision/collision.h"
#include "sim/collision/shapes.h"
#include "sim/fixed_vector.h"

namespace stillwell::sim {

struct SweepRules {
    float stepHeight = 0;
    bool airborne = false; ///< Meets ceilings too, and slides up and down as well as along.
    /// Slides round an edge. Otherwise, as in the original, clipping one stops him as the whole face would.
    bool roundsCorners = false;
};

struct Sweep {
    Vec3 moved{};
    FixedVector<Vec3, 3> normals;    ///< Of what it slid along, in order.
    Handle blockedBy = Handle::None; ///< The owner of the last of them.

    /// What is left of a velocity after the same slides.
    [[nodiscard]] Vec3 slid(Vec3 velocity) const;
};

/// Moves a sphere as far as walls let it, sliding along them.
Sweep sweepSphere(const Collision& collision, const Sphere& sphere, Vec3 move, const SweepRules& rules);

/// The level move that takes a sphere out of the nearest wall that it is in, or zero.
Vec2 wayOutOfWall(const Collision& collision, const Sphere& sphere, float stepHeight);

} // namespace stillwell::sim
