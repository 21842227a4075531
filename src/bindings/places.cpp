#include "bindings/play/goals.h"
#include "bindings/topics.h"
#include "sim/entities.h"
#include "sim/objects/props.h"
#include "sim/objects/triggers.h"

namespace stillwell::bindings {
namespace {

Result<Handle> addFlag(Game& game, std::string_view name, Vec3 position, float heading, std::int32_t kind,
                       std::int32_t /*secondKind*/) {
    constexpr int exitKind = 8;
    return sim::addFlag(game.world, {std::string(name), position, heading}).map([&](Handle flag) {
        game.world.find<sim::Flag>(flag)->exit = kind == exitKind;
        return flag;
    });
}

Handle flagNamed(const Game& game, std::string_view name) {
    game.charge(game.world.flags.size());
    const auto found = std::ranges::find(game.world.flags, name, &sim::Flag::name);
    return found != game.world.flags.end() ? found->handle : Handle::None;
}

Handle anythingNamed(const Game& game, std::string_view name) {
    game.charge(placementCost + game.world.humans.size() + game.world.flags.size());
    return sim::findNamed(game.world, name);
}

Vec3 flagPosition(Game& /*game*/, sim::Flag& flag) {
    return flag.position;
}

Result<> moveFlag(Game& /*game*/, sim::Flag& flag, Vec3 position) {
    return sim::checkPoint(position).map([&] { flag.position = position; });
}

void enableFlag(Game& /*game*/, sim::Flag& flag, bool enabled) {
    flag.enabled = enabled;
}

void linkFlag(Game& game, sim::Flag& flag, Handle first, Handle second, Handle third, Handle fourth) {
    flag.links.clear();
    for (const Handle link : {first, second, third, fourth}) {
        if (game.world.find<sim::Flag>(link) != nullptr) {
            flag.links.push(link);
        }
    }
}

void unlinkFlags(Game& game) {
    game.charge(game.world.flags.size());
    for (sim::Flag& flag : game.world.flags) {
        flag.links.clear();
    }
}

Result<lua::Value> addPathThrough(Game& game, std::string_view name, const std::array<std::uint32_t, 8>& flags) {
    PathPlacement path{std::string(name)};
    for (const std::uint32_t handle : flags) {
        if (const auto* flag = game.world.find<sim::Flag>(Handle{handle})) {
            path.points.push_back(flag->position);
        }
    }
    return sim::addPath(game.world, path).map([&](Handle handle) { return pathValue(game, handle); });
}

void setTriggerEnabled(sim::Trigger& trigger, bool enabled) {
    trigger.enabled = enabled;
    if (!enabled) {
        trigger.occupants.clear();
    }
}

Result<> setSphereRadius(Game& game, Handle object, float radius) {
    game.charge(game.world.triggerSpheres.size());
    return sim::setTriggerSphere(game.world, object, radius);
}

Result<> configureSphere(Game& game, Handle object, bool enabled, float radius, std::int32_t mode,
                         std::uint32_t interval) {
    return setSphereRadius(game, object, radius).map([&] {
        sim::Trigger& trigger = *sim::findTrigger(game.world, object);
        trigger.needsSight = mode != 0;
        trigger.repeatTime = interval > 0 ? narrowed<std::int32_t>(interval) : trigger.repeatTime;
        setTriggerEnabled(trigger, enabled);
    });
}

Result<> enableSphere(Game& game, Handle object, bool enabled) {
    game.charge(game.world.triggerSpheres.size());
    sim::Trigger* trigger = sim::findTrigger(game.world, object);
    if (trigger == nullptr) {
        return configureSphere(game, object, enabled, 0, 1, 0);
    }
    setTriggerEnabled(*trigger, enabled);
    return {};
}

void turnBox(Game& /*game*/, sim::VolumeBox& box, float /*m00*/, float m01, float /*m10*/, float m11) {
    box.forward = sim::unitOr({within(m01, -1, 1), within(m11, -1, 1)}, {0, 1});
}

bool boxHolds(const Game& game, const sim::VolumeBox& box, Handle object) {
    const auto position = sim::positionOf(game.world, object);
    return position && box.contains(*position);
}

void switchCollision(Game& game, sim::VolumeBox& box, bool enabled) {
    game.charge(placementCost);
    game.world.collision.setEnabled(box.box, enabled);
}

void enableVolumeBox(Game& /*game*/, sim::VolumeBox& box, bool enabled) {
    setTriggerEnabled(box.trigger, enabled);
}

Result<Handle> addVolumeBox(Game& game, std::string_view name, std::int32_t kind, Vec3 corner, Vec3 size, bool enable,
                            std::uint32_t /*flags*/) {
    constexpr int playersKind = 2;
    const Bounds bounds{glm::min(corner, corner + size), glm::max(corner, corner + size)};
    const auto box = sim::addVolumeBox(game.world, {std::string(name), bounds});
    if (box) {
        game.world.find<sim::VolumeBox>(*box)->trigger = {.enabled = enable, .playersOnly = kind == playersKind};
    }
    return box;
}

} // namespace

void bindPlaces(BindingTable& table) {
    table.bind("AddFlag", &addFlag);
    table.bind("AddVolumeBox", &addVolumeBox);
    table.bind("EnableVolumeBox", on<enableVolumeBox>);
    table.bind("RotateVolumeBox", on<turnBox>);
    table.bind("IsInsideBox", ask<boxHolds>);
    table.bind("ChangeCollision", on<switchCollision>);
    table.bind("FindFlag", &flagNamed);
    table.bind("GetFlagPos", on<flagPosition>);
    table.bind("SetFlagPos", on<moveFlag>);
    table.bind("FlagEnable", on<enableFlag>);
    table.bind("FlagNetAddLink", on<linkFlag>);
    table.bind("FlagNetClear", &unlinkFlags);
    table.bind("AddPath", &addPathThrough);
    table.bind("TriggerSphereCfg", &configureSphere);
    table.bind("TriggerSphereEnable", &enableSphere);
    table.bind("TriggerSphereSetRadius", &setSphereRadius);
    table.add("Dev.Find(name:str) -> handle", &anythingNamed);
}

} // namespace stillwell::bindings
