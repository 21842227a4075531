#pragma once

#include "base/pad.h"

namespace stillwell::sim {

struct World;
struct Human;

struct CameraView {
    Vec3 eye{0, -1, 0};
    Vec3 target{};
    float fieldOfView = 65; ///< Degrees across, at 4:3.
    STILLWELL_FIELDS(eye, target, fieldOfView)
};

/// A distance and a height to look from.
struct Framing {
    float leash = 0; ///< The near edge, in metres.
    float pitch = 0; ///< Radians above the look-at point.
    STILLWELL_FIELDS(leash, pitch)
};

enum class Zoom : std::uint8_t { Rest, Sprint, LockOn };

/// A camera on a leash behind a player.
struct FollowCamera {
    Vec3 lookAt{};
    Vec3 wanted{0, -1, 0};
    Vec3 held{0, -1, 0}; ///< Lags behind `wanted`.
    Vec3 eye{0, -1, 0};  ///< `held`, brought in front of walls.
    float lookAtHeight = 0;
    float leashSlack = 0; ///< From the near edge to the far.

    Framing rest;
    Framing framing; ///< On its way to what `zoom` asks for.
    Zoom zoom = Zoom::Rest;
    int zoomSteps = 0;

    // Steps left of each.
    int sprintSteps = 0;
    int manualSteps = 0;
    int swingSteps = 0;
    int blockedSteps = 0; ///< Runs down only while the player stands.

    STILLWELL_FIELDS(lookAt, wanted, held, eye, lookAtHeight, leashSlack, rest, framing, zoom, zoomSteps, sprintSteps,
                     manualSteps, swingSteps, blockedSteps)
};

/// A camera that looks along `heading` at the human, with the tunables as they are now.
FollowCamera cameraBehind(const World& world, const Human& human, float heading, std::optional<float> leash = {});

/// It turns to keep `interest` in the picture too.
void updateCamera(const World& world, FollowCamera& camera, const Human& human, const Pad& pad,
                  std::optional<Vec3> interest = {});
/// Puts it at once where it looks along `heading` with this framing, which it then keeps. The pitch is kept in range.
void placeCamera(const World& world, FollowCamera& camera, float heading, Framing framing);

} // namespace stillwell::sim
