#include "bindings/play/play_bindings.h"
#include "sim/camera/script_cameras.h"
#include "sim/entities.h"
#include "sim/humans.h"

namespace stillwell::bindings {
namespace {

using sim::Camera;

constexpr int everyPlayer = -1;

/// Calls `visit(port)` for one player, counted from 0, or for both.
template <typename Visit>
void forPorts(std::int32_t player, Visit visit) {
    for (int port = 0; port < portCount; ++port) {
        if (player == everyPlayer || player == port) {
            visit(port);
        }
    }
}

/// 0 stands for the usual one.
float lensOf(float degrees) {
    return degrees > 0 ? within(degrees, 5, 150) : sim::CameraView{}.fieldOfView;
}

Vec3 gazeOf(float heading, float pitch) {
    // Far enough off for a blend to turn evenly.
    constexpr float reach = 5; // m
    return sim::directionOf(angleOf(heading), angleOf(std::clamp(pitch, -89.0F, 89.0F))) * reach;
}

Result<Handle> makeCamera(Game& game, std::string_view name, float lens, Camera camera) {
    constexpr std::size_t mostCameras = 1024;
    if (game.world.cameras.size() >= mostCameras) {
        return fail("there are {} cameras, which is the most; free some with CamDelete", mostCameras);
    }
    camera.name = name;
    camera.fieldOfView = lensOf(lens);
    return sim::addCamera(game.world, std::move(camera));
}

Result<Handle> makeCameraOn(Game& game, std::string_view name, float lens, Camera camera) {
    return exists(game, camera.target) ? makeCamera(game, name, lens, std::move(camera)) : staleHandle(camera.target);
}

Result<Handle> createLocked(Game& game, std::string_view name, Vec3 position, float lens, float heading, float pitch,
                            float /*roll*/, float /*near*/, float /*far*/) {
    return makeCamera(game, name, lens, {.rig = sim::LockedRig{gazeOf(heading, pitch)}, .position = position});
}

Result<Handle> createFixed(Game& game, std::string_view name, Handle target, Vec3 position, float lens, Vec3 offset,
                           float /*near*/, float /*far*/) {
    return makeCameraOn(game, name, lens,
                        {.rig = sim::WatchingRig{}, .position = position, .target = target, .offset = offset});
}

Result<Handle> createThird(Game& game, std::string_view name, Handle target, float lens, float distance, float height,
                           float angle, Vec3 offset, float /*near*/, float /*far*/) {
    const sim::OrbitRig rig{rangeOf(distance), within(height, -greatestRange, greatestRange), angleOf(angle)};
    return makeCameraOn(game, name, lens, {.rig = rig, .target = target, .offset = offset});
}

Result<Handle> createWin(Game& game, std::string_view name, Handle target, float lens, float distance, float angle,
                         float speed, float height, float /*far*/, std::int32_t direction) {
    const sim::OrbitRig rig{rangeOf(distance), 0, pi + angleOf(angle),
                            angleOf(speed * stepSeconds) * (direction > 0 ? 1.0F : -1.0F)};
    return makeCameraOn(game, name, lens, {.rig = rig, .target = target, .offset = {0, 0, height}});
}

Result<> makeActive(Game& game, Camera& camera, float seconds, std::string_view /*name*/, Handle viewer,
                    Handle /*source*/) {
    const auto* human = game.world.find<Human>(viewer);
    const bool follows = std::holds_alternative<sim::FollowRig>(camera.rig);
    const Handle handle = camera.handle;
    Result<> outcome;
    forPorts(human != nullptr && human->isPlayer() ? human->port : everyPlayer, [&](int port) {
        // Any follow camera gives each player his own back.
        outcome = (follows ? sim::followCameraOf(game.world, port) : handle).map([&](Handle chosen) {
            sim::useCamera(game.world, port, chosen, stepsInSeconds(seconds));
        });
    });
    return outcome;
}

Result<Handle> activeCamera(Game& game, std::int32_t player) {
    if (player < 0 || player >= portCount) {
        return fail("there is no player {}; they are 0 and 1", player);
    }
    const Handle shot = game.world.players[player].shot.camera;
    return exists(game, shot) ? shot : sim::followCameraOf(game.world, player);
}

void deleteCamera(Game& game, Camera& camera) {
    if (!std::holds_alternative<sim::FollowRig>(camera.rig)) {
        sim::destroy(game.world, camera.handle);
    }
}

sim::CameraView presentView(const Game& game, Camera& camera) {
    sim::aimCamera(game.world, camera);
    return camera.view();
}

Vec3 cameraPosition(Game& game, Camera& camera) {
    return presentView(game, camera).eye;
}

bool cameraSees(const Game& game, Handle object, float margin) {
    constexpr std::size_t rayCost = 200;
    game.charge(rayCost);
    const auto position = sim::positionOf(game.world, object);
    return position && sim::onScreen(game.world, *position + sim::upward, rangeOf(margin));
}

void penHuman(Game& game, Camera& camera, Handle human, bool penned) {
    game.charge(camera.penned.size());
    std::erase(camera.penned, human);
    if (penned && game.world.find<Human>(human) != nullptr) {
        camera.penned.push_back(human);
    }
}

Result<Handle> setUpRail(Game& game, std::string_view name, Handle target, float lens, Vec3 offset, float /*near*/,
                         float /*far*/, std::int32_t /*player*/) {
    return makeCameraOn(game, name, lens,
                        {.rig = sim::RailRig{},
                         .position = game.world.players[0].view().eye,
                         .target = target,
                         .offset = offset})
        .map([&](Handle rail) {
            // There is one rail. Whoever rode the last rides this.
            for (const Camera& old : game.world.cameras) {
                if (old.handle != rail && std::holds_alternative<sim::RailRig>(old.rig)) {
                    for (sim::Player& player : game.world.players) {
                        player.shot.camera = player.shot.camera == old.handle ? rail : player.shot.camera;
                    }
                    sim::destroy(game.world, old.handle);
                    break;
                }
            }
            return rail;
        });
}

template <typename Change>
Result<> changeRail(Game& game, Change change) {
    game.charge(game.world.cameras.size());
    for (Camera& camera : game.world.cameras) {
        if (auto* rail = std::get_if<sim::RailRig>(&camera.rig)) {
            return change(*rail);
        }
    }
    return fail("there is no rail; call CamSetupRail first");
}

Result<bool> addRailPoint(Game& game, Vec3 point, std::int32_t /*player*/) {
    constexpr std::size_t mostPoints = 256;
    const auto add = [&](sim::RailRig& rail) -> Result<> {
        if (rail.points.size() >= mostPoints) {
            return fail("the rail has {} points, which is the most", mostPoints);
        }
        return sim::checkPoint(point).map([&] { rail.points.push_back(point); });
    };
    return changeRail(game, add).map([] { return true; });
}

Result<> lockRail(Game& game, bool locked, std::int32_t /*player*/) {
    return changeRail(game, [&](sim::RailRig& rail) {
        rail.locked = locked;
        return Result<>{};
    });
}

Result<> leadRail(Game& game, float lead, float /*unknown*/, bool /*mode*/, std::int32_t /*player*/) {
    return changeRail(game, [&](sim::RailRig& rail) {
        rail.lead = within(lead, -greatestRange, greatestRange);
        return Result<>{};
    });
}

sim::FlightRig::Key flightKey(const sim::CameraView& view, float seconds) {
    return {view, std::max(1, stepsInSeconds(seconds))};
}

Result<Handle> setUpFlight(Game& game, Camera& start, float seconds, std::string_view onEnd, float lens, float /*far*/,
                           Handle /*viewer*/) {
    game::PlayHooks& hooks = game.script.play;
    const sim::CameraView view = presentView(game, start);
    return makeCamera(game, "flight", lens > 0 ? lens : view.fieldOfView,
                      {.rig = sim::FlightRig{{flightKey(view, seconds)}}})
        .map([&](Handle flight) {
            sim::destroy(game.world, std::exchange(hooks.flight, flight));
            hooks.onFlightKey = {""};
            hooks.onFlightEnd = onEnd;
            return flight;
        });
}

sim::FlightRig* presentFlight(Game& game) {
    auto* camera = game.world.find<Camera>(game.script.play.flight);
    return camera != nullptr ? std::get_if<sim::FlightRig>(&camera->rig) : nullptr;
}

bool addFlightView(Game& game, const sim::CameraView& view, float seconds, std::string_view onReach) {
    constexpr std::size_t mostKeys = 64;
    sim::FlightRig* flight = presentFlight(game);
    if (flight == nullptr || flight->keys.size() >= mostKeys || !sim::checkPoint(view.eye)) {
        return false;
    }
    flight->keys.push_back(flightKey(view, seconds));
    game.script.play.onFlightKey.emplace_back(onReach);
    return true;
}

bool addFlightPoint(Game& game, Vec3 position, float heading, float pitch, float /*roll*/, float seconds,
                    std::string_view onReach) {
    return addFlightView(game, {position, position + gazeOf(heading, pitch)}, seconds, onReach);
}

bool addFlightCamera(Game& game, Camera& camera, float seconds, std::string_view onReach) {
    return addFlightView(game, presentView(game, camera), seconds, onReach);
}

bool reverseFlight(Game& game, std::string_view onEnd) {
    sim::FlightRig* flight = presentFlight(game);
    if (flight == nullptr) {
        return false;
    }
    std::ranges::reverse(flight->keys);
    // Each stretch keeps its time, which its other end now holds.
    for (std::size_t index = 0; index + 1 < flight->keys.size(); ++index) {
        flight->keys[index].steps = flight->keys[index + 1].steps;
    }
    flight->key = 0;
    flight->age = 0;
    game.script.play.onFlightKey.assign(flight->keys.size(), "");
    game.script.play.onFlightEnd = onEnd;
    return true;
}

Result<Handle> setUpFollow(Game& game, std::string_view /*name*/, Handle target) {
    const auto* human = game.world.find<Human>(target);
    if (human == nullptr || !human->isPlayer()) {
        return staleHandle(target, "player");
    }
    sim::resetCamera(game.world, human->port);
    return sim::followCameraOf(game.world, human->port);
}

void resetFollow(Game& game, Camera& camera) {
    if (std::holds_alternative<sim::FollowRig>(camera.rig)) {
        forPorts(everyPlayer, [&](int port) { sim::resetCamera(game.world, port); });
    }
}

/// Lets `change(human, heading, framing)` alter how a follow camera looks at its player, and then places it so.
template <typename Change>
void reframe(Game& game, std::int32_t player, Change change) {
    game.charge(placementCost);
    forPorts(player, [&](int port) {
        if (const Human* human = game.world.playerHuman(port)) {
            sim::FollowCamera& camera = game.world.players[port].camera;
            float heading = sim::headingOf(sim::flat(camera.lookAt - camera.held));
            sim::Framing framing = camera.rest;
            change(*human, heading, framing);
            sim::placeCamera(game.world, camera, heading, framing);
        }
    });
}

void setFollowHeading(Game& game, float degrees) {
    reframe(game, everyPlayer, [&](const Human& human, float& heading, sim::Framing&) {
        heading = human.heading + angleOf(degrees) + pi;
    });
}

void setFollowPitch(Game& game, float degrees) {
    reframe(game, everyPlayer, [&](const Human&, float&, sim::Framing& framing) { framing.pitch = angleOf(degrees); });
}

Result<> setFollowPosition(Game& game, Vec3 position, std::int32_t player) {
    return sim::checkPoint(position).map([&] {
        reframe(game, player, [&](const Human& human, float& heading, sim::Framing& framing) {
            const Vec3 view = game.world.players[human.port].camera.lookAt - position;
            heading = sim::headingOf(sim::unitOr(sim::flat(view), human.facing));
            framing = {within(glm::length(view), 1, 30), sim::headingOf({view.z, glm::length(sim::flat(view))})};
        });
    });
}

void setFollowZoom(Game& game, std::uint32_t preset, std::int32_t player) {
    const auto& distances = game.script.play.zoomDistances;
    if (preset < distances.size()) {
        forPorts(player, [&](int port) { game.world.players[port].camera.rest.leash = distances[preset]; });
    }
}

void configureFollow(Game& game, float nearest, float furthest, float usual, float pitch, float lens, float /*near*/,
                     Vec3 offset, float /*slowMotion*/) {
    sim::Player& player = game.world.players[0];
    game.script.play.zoomDistances = {within(nearest, 1, 30), within(usual, 1, 30),
                                      within(furthest - player.camera.leashSlack, 1, 30)};
    player.fieldOfView = lensOf(lens);
    player.camera.lookAtHeight = within(offset.z, 0, 3);
    reframe(game, 0, [&](const Human&, float&, sim::Framing& framing) {
        framing = {game.script.play.zoomDistances[0], angleOf(pitch)};
    });
}

void keepInView(Game& game, Handle object, float /*range*/, std::int32_t player) {
    forPorts(player, [&](int port) { game.world.players[port].keptInView = object; });
}

void enableCameraFeature(Game& game, std::uint32_t feature, bool enabled, std::int32_t player) {
    constexpr std::uint32_t rightStick = 0;
    if (feature == rightStick) {
        forPorts(player, [&](int port) { game.world.players[port].cameraTurning = enabled; });
    }
}

} // namespace

void bindCameras(BindingTable& table) {
    table.bind("CameraCreateLocked", &createLocked);
    table.bind("CameraCreateFixed", &createFixed);
    table.bind("CameraCreateThird", &createThird);
    table.bind("CameraCreateWin", &createWin);
    table.bind("CameraMakeActive", on<makeActive>);
    table.bind("CameraGetActive", &activeCamera);
    table.bind("CamDelete", on<deleteCamera>);
    table.bind("CamGetPos", on<cameraPosition>);
    table.bind("CamCanSee", &cameraSees);
    table.bind("CamLockLocked", on<penHuman>);
    table.bind("CamSetupRail", &setUpRail);
    table.bind("CamAddRailPoint", &addRailPoint);
    table.bind("CamLockRail", &lockRail);
    table.bind("CamLeadRail", &leadRail);
    table.bind("CamSetupPoizo", on<setUpFlight>);
    table.bind("CamAddPoizoPoint", &addFlightPoint);
    table.bind("CamAddPoizoPointCam", on<addFlightCamera>);
    table.bind("CamReversePoizo", &reverseFlight);
    table.bind("CamSetupFollow", &setUpFollow);
    table.bind("CameraReset", on<resetFollow>);
    table.bind("CamSetFollowHeading", &setFollowHeading);
    table.bind("CamSetFollowAngle", &setFollowPitch);
    table.bind("CamSetFollowPos", &setFollowPosition);
    table.bind("CamSetFollowZoom", &setFollowZoom);
    table.bind("CfgFollowCamera", &configureFollow, Status::Partial);
    table.bind("CamSetSecondary", &keepInView, Status::Partial);
    table.bind("CamEnable", &enableCameraFeature, Status::Partial);
}

} // namespace stillwell::bindings
