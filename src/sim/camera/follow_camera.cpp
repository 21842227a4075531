#include "sim/camera/follow_camera.h"

#include "base/portable_math.h"
#include "sim/collision/ray.h"
#include "sim/humans.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

constexpr float usualSlack = 0.5F; // m

/// A point as seen from the look-at point.
struct Orbit {
    float heading = 0; ///< Of the view from it, in radians.
    float pitch = 0;   ///< Above the look-at point.
    float distance = 0;

    static Orbit of(Vec3 point, Vec3 lookAt) {
        const Vec3 view = lookAt - point;
        return {headingOf(flat(view)), static_cast<float>(portable::atan2(-view.z, glm::length(flat(view)))),
                glm::length(view)};
    }
    [[nodiscard]] Vec3 around(Vec3 lookAt) const { return lookAt - directionOf(heading, -pitch) * distance; }
};

float ramp(float x, float fromX, float toX, float fromY, float toY) {
    return fromY + (toY - fromY) * (x - fromX) / (toX - fromX);
}

void followFeet(FollowCamera& camera, const Human& human) {
    const Vec3 gap = drawnFeet(human) + upward * camera.lookAtHeight - camera.lookAt;
    const float share = std::clamp(1 - 2 * (glm::length(gap) - 0.4F), 0.2F, 1.0F);
    camera.lookAt += gap * (human.is<Airborne, Flying>() ? 1 : share);
}

/// Degrees a second, of yaw and of pitch.
Vec2 stickRates(Stick stick) {
    const auto rate = [](float byte, float lowEnd, float highStart, float slowest, float fastest) {
        if (byte <= lowEnd) {
            return ramp(byte, 0, lowEnd, fastest, slowest);
        }
        return byte >= highStart ? -ramp(byte, highStart, 255, slowest, fastest) : 0;
    };
    return {rate(stick.x, 64, 176, 60, 150), rate(stick.y, 8, 232, 55, 85)};
}

/// Degrees a second for a view that is `angle` degrees off the facing.
float followRate(const Tunables& tunables, Gait gait, float angle) {
    const bool follows = gait >= Gait::Run || (tunables.autoCentre && gait == Gait::Walk);
    if (!follows || angle <= 22.5F || angle >= 157.5F) {
        return 0;
    }
    if (tunables.autoCentre) {
        return angle < 90 ? std::max(ramp(angle, 45, 90, 45, 155), 0.0F)
                          : std::min(ramp(angle, 100, 157.5F, 200, 60), 200.0F);
    }
    return angle > 135 ? ramp(angle, 135, 157.5F, 120, 60) : std::min(ramp(angle, 22.5F, 45, 0, 60), 60.0F);
}

bool sprintZooms(const World& world, const Human& human) {
    constexpr float chaseRange = 12; // m
    if (!world.tunables.onePlayerCamera || human.gait != Gait::Sprint || !human.is<OnFoot>()) {
        return false;
    }
    const auto* enemy = world.find<Human>(human.target);
    return enemy == nullptr || flatDistance(enemy->position, human.position) <= chaseRange;
}

float highestPitch(const Tunables& tunables, float leash) {
    if (leash <= 3.72F) {
        return toRadians(tunables.onePlayerCamera ? 30 : 50);
    }
    return toRadians(leash <= 5.88F ? 40 : 50);
}

float lowestPitch(const FollowCamera& camera) {
    const float far = camera.framing.leash + camera.leashSlack;
    return std::max(toRadians(-20), static_cast<float>(portable::atan((1 - camera.lookAtHeight) / far)));
}

void startZoom(FollowCamera& camera, Zoom zoom) {
    camera.zoom = zoom;
    camera.zoomSteps = stepsIn(500);
}

void cycleLeash(FollowCamera& camera) {
    constexpr std::array<float, 3> stops{3.0F, 4.8F, 6.1F};
    const auto* next = std::ranges::upper_bound(stops, camera.rest.leash);
    camera.rest.leash = next == stops.end() ? stops.front() : *next;
    startZoom(camera, camera.zoom);
}

void updateZoom(const World& world, FollowCamera& camera, const Human& human, bool lockedOn) {
    camera.sprintSteps = sprintZooms(world, human) ? stepsIn(250) : std::max(0, camera.sprintSteps - 1);
    const Zoom zoom = lockedOn ? Zoom::LockOn : camera.sprintSteps > 0 ? Zoom::Sprint : Zoom::Rest;
    if (zoom != camera.zoom) {
        startZoom(camera, zoom);
    }
    const std::array<Framing, 3> framings{camera.rest, {3.0F, toRadians(7)}, {2.4F, toRadians(15)}};
    const Framing goal = framings[static_cast<std::size_t>(zoom)];
    camera.zoomSteps = std::max(0, camera.zoomSteps - 1);
    if (camera.zoomSteps == 0) {
        camera.framing = goal;
        return;
    }
    const auto left = static_cast<float>(camera.zoomSteps);
    const float gap = goal.leash - camera.framing.leash;
    camera.framing.leash = approach(camera.framing.leash, goal.leash, gap * gap / left);
    camera.framing.pitch += (goal.pitch - camera.framing.pitch) / left;
}

/// How far the wanted point swings round in this update, in radians.
float swing(const World& world, FollowCamera& camera, const Human& human, const Human* enemy, float wantedHeading) {
    if (camera.swingSteps > 0) {
        return wrapAngle(human.heading - wantedHeading) / static_cast<float>(camera.swingSteps--);
    }
    if (camera.manualSteps > 0) {
        --camera.manualSteps;
        return 0;
    }
    if (enemy != nullptr) {
        constexpr float offCentre = toRadians(27);
        const float toEnemy = wrapAngle(headingOf(flat(enemy->position - human.position)) - wantedHeading);
        return 0.2F * (toEnemy - std::copysign(offCentre, toEnemy));
    }
    const auto* onFoot = human.as<OnFoot>();
    if (camera.blockedSteps > 0 || (onFoot != nullptr ? onFoot->stride != Stride::Moving : !human.is<Airborne>())) {
        return 0;
    }
    const float error = wrapAngle(human.heading - headingOf(flat(camera.lookAt - camera.held)));
    const float most = toRadians(followRate(world.tunables, human.gait, toDegrees(std::abs(error)))) * stepSeconds;
    return std::clamp(error, -most, most);
}

float swingToKeepInView(Vec3 toward, float wantedHeading) {
    constexpr float slack = toRadians(16);
    constexpr float fastest = toRadians(270) * stepSeconds;
    const float off = wrapAngle(headingOf(flat(toward)) - wantedHeading);
    return std::clamp(0.35F * (off - std::clamp(off, -slack, slack)), -fastest, fastest);
}

/// The distance at which a wall comes between the look-at point and a point of an orbit.
std::optional<float> blockedAt(const World& world, Vec3 lookAt, const Orbit& orbit) {
    const auto hit = castRay(world.collision, Ray::between(lookAt, orbit.around(lookAt)), Stops::Camera);
    return hit ? std::optional(hit->distance) : std::nullopt;
}

Vec3 eyeAt(const World& world, Vec3 lookAt, Orbit orbit) {
    if (const auto wall = blockedAt(world, lookAt, orbit)) {
        orbit.distance = std::max(*wall - world.tunables.collisionMargin, world.tunables.closestAfterCollision);
    }
    return orbit.around(lookAt);
}

/// Radians to swing toward the side with more room.
float swingFromWalls(const World& world, Vec3 lookAt, const Orbit& held) {
    constexpr float spacing = toRadians(5.5F);
    constexpr int probes = 3;
    const auto clearAngle = [&](float side) {
        Orbit probe = held;
        int clear = 0;
        for (; clear < probes; ++clear) {
            probe.heading += side * spacing;
            if (blockedAt(world, lookAt, probe)) {
                break;
            }
        }
        return static_cast<float>(clear) * spacing;
    };
    const float difference = clearAngle(1) - clearAngle(-1);
    return std::abs(difference) > toRadians(7.5F) ? difference / 10 : 0;
}

void takeCameraInput(const World& world, FollowCamera& camera, Orbit& wanted, const Pad& pad) {
    if (const Vec2 rates = stickRates(pad.now.right); rates != Vec2(0)) {
        camera.manualSteps = stepsIn(334);
        wanted.heading += toRadians(rates.x) * stepSeconds;
        // A low look-at point on a short leash lifts the lower limit past the upper.
        const float highest = highestPitch(world.tunables, camera.framing.leash);
        camera.rest.pitch = std::clamp(camera.rest.pitch + toRadians(rates.y) * stepSeconds,
                                       std::min(lowestPitch(camera), highest), highest);
    }
    if (pad.pressed(L3)) {
        camera.swingSteps = stepsIn(200);
    }
    if (pad.pressed(R3)) {
        cycleLeash(camera);
    }
}

} // namespace

FollowCamera cameraBehind(const World& world, const Human& human, float heading, std::optional<float> leash) {
    const Tunables& tunables = world.tunables;
    // Leashes that cross are read as one length, the far one.
    const float near = std::min(tunables.leashNear, tunables.leashFar);
    FollowCamera camera{.lookAt = human.position + upward * tunables.lookAtHeight,
                        .lookAtHeight = tunables.lookAtHeight,
                        .leashSlack = tunables.leashFar - near,
                        .rest = {leash.value_or(near), toRadians(tunables.cameraPitch)}};
    camera.framing = camera.rest;
    const Orbit orbit{heading, camera.rest.pitch, camera.rest.leash};
    camera.wanted = orbit.around(camera.lookAt);
    camera.held = camera.wanted;
    camera.eye = eyeAt(world, camera.lookAt, orbit);
    return camera;
}

void placeCamera(const World& world, FollowCamera& camera, float heading, Framing framing) {
    camera.framing.leash = framing.leash;
    camera.framing.pitch =
        std::min(std::max(framing.pitch, lowestPitch(camera)), highestPitch(world.tunables, framing.leash));
    camera.rest = camera.framing;
    const Orbit orbit{heading, camera.rest.pitch, camera.rest.leash};
    camera.wanted = orbit.around(camera.lookAt);
    camera.held = camera.wanted;
    camera.eye = eyeAt(world, camera.lookAt, orbit);
}

void updateCamera(const World& world, FollowCamera& camera, const Human& human, const Pad& pad,
                  std::optional<Vec3> interest) {
    const Tunables& tunables = world.tunables;
    followFeet(camera, human);
    const float lostBeyond = std::max(8.6F, camera.rest.leash + camera.leashSlack + 2);
    if (tunables.onePlayerCamera && glm::distance(camera.held, camera.lookAt) > lostBeyond) {
        camera = cameraBehind(world, human, human.heading);
        return;
    }

    const Human* enemy = human.intent.lockOn && !human.is<Working>() ? world.find<Human>(human.target) : nullptr;
    Orbit wanted = Orbit::of(camera.wanted, camera.lookAt);
    takeCameraInput(world, camera, wanted, pad);
    updateZoom(world, camera, human, enemy != nullptr);
    wanted.heading += interest ? swingToKeepInView(*interest - human.position, wanted.heading)
                               : swing(world, camera, human, enemy, wanted.heading);
    const float near = camera.framing.leash;
    const float far = near + (camera.zoom == Zoom::Rest ? camera.leashSlack : usualSlack);
    wanted.distance = std::clamp(wanted.distance, near, far);
    wanted.pitch = approach(wanted.pitch, camera.framing.pitch, toRadians(85) * stepSeconds);

    Orbit held = Orbit::of(glm::mix(camera.held, wanted.around(camera.lookAt), tunables.positionLag), camera.lookAt);
    // A sprint draws in only the wanted point. The camera trails behind it, as the original's is measured to.
    const float furthest = camera.zoom == Zoom::Sprint ? std::max(far, camera.rest.leash + camera.leashSlack) : far;
    held.distance =
        std::clamp(held.distance, near - std::max(0.05F * near, 0.2F), furthest + std::max(0.06F * furthest, 0.35F));
    camera.held = held.around(camera.lookAt);
    wanted.heading += swingFromWalls(world, camera.lookAt, held);
    camera.wanted = wanted.around(camera.lookAt);

    if (blockedAt(world, camera.lookAt, held)) {
        camera.blockedSteps = 2;
    } else if (human.gait == Gait::Idle) {
        camera.blockedSteps = std::max(0, camera.blockedSteps - 1);
    }
    constexpr float lookBackFrom = 8.5F; // m
    const bool looksBack = pad.held(R1) && human.is<OnFoot>() && human.gait >= Gait::Run;
    camera.eye = eyeAt(world, camera.lookAt, looksBack ? Orbit{held.heading + pi, held.pitch, lookBackFrom} : held);
}

} // namespace stillwell::sim
