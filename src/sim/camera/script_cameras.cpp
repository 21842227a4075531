#include "sim/camera/script_cameras.h"

#include "base/portable_math.h"
#include "sim/collision/sweep.h"
#include "sim/entities.h"
#include "sim/inspect.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

/// The point `lead` metres along a line from where it passes nearest to another point.
Vec3 alongRail(const RailRig& rail, Vec3 point) {
    float nearest = std::numeric_limits<float>::max();
    float wanted = 0;
    float passed = 0;
    for (std::size_t index = 1; index < rail.points.size(); ++index) {
        const Vec3 from = raised(flat(rail.points[index - 1]));
        const Vec3 to = raised(flat(rail.points[index]));
        const Vec3 abreast = closestOnSegment(raised(flat(point)), from, to);
        if (const float distance = flatDistance(abreast, point); distance < nearest) {
            nearest = distance;
            wanted = std::max(0.0F, passed + flatDistance(from, abreast) + rail.lead);
        }
        passed += flatDistance(from, to);
    }
    for (std::size_t index = 1; index < rail.points.size(); ++index) {
        const float length = flatDistance(rail.points[index - 1], rail.points[index]);
        if (wanted < length) {
            return glm::mix(rail.points[index - 1], rail.points[index], wanted / length);
        }
        wanted -= length;
    }
    return rail.points.back();
}

/// A Catmull-Rom curve through one point of each key's view.
Vec3 alongFlight(const FlightRig& flight, Vec3 CameraView::* point) {
    const auto at = [&](int offset) {
        const int last = static_cast<int>(flight.keys.size()) - 1;
        return flight.keys[std::clamp(static_cast<int>(flight.key) + offset, 0, last)].view.*point;
    };
    const float t = static_cast<float>(flight.age) / static_cast<float>(flight.keys[flight.key].steps);
    const Vec3 cubic = 3.0F * (at(0) - at(1)) + at(2) - at(-1);
    const Vec3 square = 2.0F * at(-1) - 5.0F * at(0) + 4.0F * at(1) - at(2);
    return at(0) + 0.5F * t * (at(1) - at(-1) + t * (square + t * cubic));
}

void passTime(World& world, Camera& camera) {
    if (auto* orbit = std::get_if<OrbitRig>(&camera.rig)) {
        orbit->angle = wrapAngle(orbit->angle + orbit->spin);
    }
    auto* flight = std::get_if<FlightRig>(&camera.rig);
    if (flight != nullptr && flight->key + 1 < flight->keys.size() &&
        ++flight->age >= flight->keys[flight->key].steps) {
        flight->age = 0;
        world.report({EventKind::CameraReached, camera.handle, Handle::None, static_cast<int>(++flight->key)});
    }
}

/// Half the picture's width at one metre.
float spreadOf(const CameraView& view) {
    return static_cast<float>(portable::tan(toRadians(view.fieldOfView) / 2));
}

void keepInPicture(const World& world, const CameraView& view, Human& human) {
    constexpr float edge = 0.3F; // m
    const Vec2 ahead = unitOr(flat(view.target - view.eye), {0, 1});
    const Vec2 offset = flat(human.position - view.eye);
    const float room = std::max(0.0F, glm::dot(offset, ahead) * spreadOf(view) - edge);
    const float across = glm::dot(offset, rightOf(ahead));
    if (std::abs(across) > room) {
        const Vec2 back = atMost(rightOf(ahead) * (std::copysign(room, across) - across), Crowd::drift);
        human.position +=
            sweepSphere(world.collision, walkingSphere(world, human), raised(back), {world.tunables.stepHeight}).moved;
    }
}

void showShot(const World& world, Player& player) {
    Shot& shot = player.shot;
    const auto* camera = world.find<Camera>(shot.camera);
    if (camera == nullptr || (std::holds_alternative<FollowRig>(camera->rig) && shot.age >= shot.blendSteps)) {
        shot.camera = Handle::None;
        player.fixedView.reset();
        return;
    }
    const float share = shot.age < shot.blendSteps ? static_cast<float>(shot.age) / shot.blendSteps : 1;
    player.fixedView = {glm::mix(shot.from.eye, camera->position, share),
                        glm::mix(shot.from.target, camera->lookAt, share),
                        glm::mix(shot.from.fieldOfView, camera->fieldOfView, share)};
}

} // namespace

Result<Handle> addCamera(World& world, Camera camera) {
    return checkRoomFor(world, {"", camera.position}).and_then([&] { return checkPoint(camera.offset); }).map([&] {
        camera.lookAt = camera.position + Vec3(0, 1, 0);
        aimCamera(world, camera);
        return world.insert(std::move(camera)).handle;
    });
}

Result<Handle> followCameraOf(World& world, int port) {
    for (const Camera& camera : world.cameras) {
        if (const auto* rig = std::get_if<FollowRig>(&camera.rig); rig != nullptr && rig->port == port) {
            return camera.handle;
        }
    }
    return addCamera(world, {.name = "follow", .rig = FollowRig{port}});
}

void aimCamera(const World& world, Camera& camera) {
    const auto target = positionOf(world, camera.target);
    const Vec3 subject = target ? *target + camera.offset : camera.lookAt;
    std::visit(Overloaded{[&](const FollowRig& rig) {
                              const Player& player = world.players[rig.port];
                              camera.position = player.camera.eye;
                              camera.lookAt = player.camera.lookAt;
                              camera.fieldOfView = player.fieldOfView;
                          },
                          [&](const LockedRig& rig) { camera.lookAt = camera.position + rig.direction; },
                          [&](const WatchingRig&) { camera.lookAt = subject; },
                          [&](const OrbitRig& rig) {
                              const Vec2 ahead = directionOf(headingOf(world, camera.target) + rig.angle);
                              camera.position = subject + raised(-ahead * rig.distance, rig.height);
                              camera.lookAt = subject;
                          },
                          [&](const RailRig& rig) {
                              if (!rig.locked && !rig.points.empty()) {
                                  camera.position = alongRail(rig, subject);
                                  camera.lookAt = subject;
                              }
                          },
                          [&](const FlightRig& rig) {
                              camera.position = alongFlight(rig, &CameraView::eye);
                              camera.lookAt = alongFlight(rig, &CameraView::target);
                          }},
               camera.rig);
    // A view with no direction could not be drawn.
    if (flatDistance(camera.position, camera.lookAt) < 0.01F) {
        camera.lookAt.y = camera.position.y + 0.01F;
    }
}

void useCamera(World& world, int port, Handle camera, int blendSteps) {
    Player& player = world.players[port];
    if (auto* found = world.find<Camera>(camera)) {
        aimCamera(world, *found);
    }
    player.shot = {camera, player.view(), blendSteps, 0, player.shot.cuts + (blendSteps == 0 ? 1 : 0)};
    showShot(world, player);
}

bool onScreen(const World& world, Vec3 point, float margin) {
    constexpr float widening = 4.0F / 3; // A wide window shows this much more than the 4:3 that the field is given at.
    constexpr float heightShare = 0.75F;
    return std::ranges::any_of(world.players, [&](const Player& player) {
        if (player.human == Handle::None && !player.fixedView) {
            return false;
        }
        const CameraView view = player.view();
        const Vec3 ahead = Ray::between(view.eye, view.target).direction;
        const Vec3 right = raised(rightOf(unitOr(flat(ahead), {0, 1})));
        const Vec3 offset = point - view.eye;
        const float half = glm::dot(offset, ahead) * spreadOf(view);
        return half > 0 && std::abs(glm::dot(offset, right)) <= half * widening + margin &&
               std::abs(glm::dot(offset, glm::cross(right, ahead))) <= half * heightShare + margin &&
               !castRay(world.collision, Ray::between(view.eye, point), Stops::Sight);
    });
}

void updateScriptCameras(World& world) {
    for (Camera& camera : world.cameras) {
        const auto uses = [&](const Player& player) { return player.shot.camera == camera.handle; };
        if (std::ranges::none_of(world.players, uses)) {
            continue;
        }
        passTime(world, camera);
        aimCamera(world, camera);
        for (const Handle handle : camera.penned) {
            if (auto* human = world.find<Human>(handle)) {
                keepInPicture(world, camera.view(), *human);
            }
        }
    }
    for (Player& player : world.players) {
        if (player.shot.camera != Handle::None) {
            player.shot.age = std::min(player.shot.age + 1, player.shot.blendSteps);
            showShot(world, player);
        }
    }
}

} // namespace stillwell::sim
