#pragma once

#include "sim/camera/follow_camera.h"
#include "sim/handle.h"

#include <string>
#include <variant>

// The cameras that scripts make. Offsets are from the target's feet, and angles are in radians.
namespace stillwell::sim {

/// Stands for a player's own follow camera.
struct FollowRig {
    int port = 0;
    STILLWELL_FIELDS(port)
};

/// Stands still, and looks one way.
struct LockedRig {
    Vec3 direction{0, 1, 0};
    STILLWELL_FIELDS(direction)
};

/// Stands still, and turns to its target.
struct WatchingRig {};

/// Keeps at an angle to the way that its target faces, and may circle him.
struct OrbitRig {
    float distance = 3;
    float height = 0; ///< Above the point that it looks at.
    float angle = 0;  ///< 0 is behind him.
    float spin = 0;   ///< In each step.
    STILLWELL_FIELDS(distance, height, angle, spin)
};

/// Slides along a line of points, level with its target.
struct RailRig {
    std::vector<Vec3> points;
    float lead = 0; ///< Metres further along the rail.
    bool locked = false;
    STILLWELL_FIELDS(points, lead, locked)
};

/// Flies through a run of views, while somebody looks through it.
struct FlightRig {
    struct Key {
        CameraView view;
        int steps = 1; ///< To the next key.
        STILLWELL_FIELDS(view, steps)
    };
    std::vector<Key> keys; ///< Never empty.
    std::size_t key = 0;   ///< The last one passed.
    int age = 0;           ///< Steps since then.
    STILLWELL_FIELDS(keys, key, age)
};

struct Camera {
    static constexpr EntityKind entityKind = EntityKind::Camera;

    Handle handle = Handle::None;
    std::string name;
    std::variant<FollowRig, LockedRig, WatchingRig, OrbitRig, RailRig, FlightRig> rig;
    Vec3 position{};
    float fieldOfView = 65; ///< Degrees.
    Handle target = Handle::None;
    Vec3 offset{};
    Vec3 lookAt{0, 1, 0};
    std::vector<Handle> penned; ///< Humans who cannot leave its picture by the sides, while it is in use.
    STILLWELL_FIELDS(handle, name, rig, position, fieldOfView, target, offset, lookAt, penned)

    [[nodiscard]] CameraView view() const { return {position, lookAt, fieldOfView}; }
};

/// Which script camera a player looks through, and how far he has blended to it.
struct Shot {
    Handle camera = Handle::None;
    CameraView from;
    int blendSteps = 0;
    int age = 0;
    std::uint32_t cuts = 0; ///< Counts the jumps of his `fixedView`, across which drawing should not blend.
    STILLWELL_FIELDS(camera, from, blendSteps, age, cuts)
};

} // namespace stillwell::sim
