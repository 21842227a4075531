#pragma once

#include "sim/camera/follow_camera.h"

namespace stillwell::sim {

/// A camera that flies through everything. It is no part of a world, so using it changes no game.
struct FreeCamera {
    Vec3 position{};
    float heading = 0; ///< Radians.
    float pitch = 0;   ///< Radians; negative looks down.

    static FreeCamera from(const CameraView& view);
    [[nodiscard]] CameraView view() const;

    /// One step. The left stick flies, the right stick or the d-pad turns, R2 and L2 rise and sink, and R1 hurries.
    void fly(const Pad& pad);
};

/// In m/s, for the free camera and for noclip. The stick's up is `forward`, a unit vector; `right` is across it.
Vec3 flightVelocity(const Pad& pad, Vec3 forward, Vec2 right);

} // namespace stillwell::sim
