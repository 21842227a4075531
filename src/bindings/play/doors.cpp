#include "bindings/play/objects.h"
#include "bindings/play/play_bindings.h"
#include "sim/entities.h"
#include "sim/objects/panels.h"

namespace stillwell::bindings {
namespace {

using sim::Panel;

Result<Handle> spawnDoor(Game& game, std::string_view type, Vec3 position, const Rotation& rotation,
                         const std::array<std::int32_t, 2>& /*triangles*/, std::uint32_t /*number*/) {
    game.charge(placementCost);
    PanelPlacement door{{std::string(type), position, headingOfRotation(rotation)}, {1.3F, 2.2F}};
    if (const auto known = game.catalogue.definitions.objects.find(type);
        known != game.catalogue.definitions.objects.end()) {
        door.hitpoints = known->second.hitpoints;
        door.size = known->second.solid ? Vec2(known->second.solid->x, known->second.solid->z) : door.size;
    }
    return sim::addPanel(game.world, sim::PanelKind::Door, door).map([&](Handle made) {
        return recordObject(game, made, type);
    });
}

Result<Handle> spawnGlass(Game& game, std::int32_t type, Vec3 corner, Vec3 alongWidth, Vec3 alongHeight,
                          const std::array<float, 2>& /*firstUv*/, const std::array<float, 2>& /*secondUv*/,
                          std::int32_t /*unused*/, std::int32_t /*firstTriangle*/, std::int32_t /*secondTriangle*/) {
    game.charge(placementCost);
    const auto& alarms = game.catalogue.definitions.alarmedGlass;
    const Vec2 across = sim::flat(alongWidth - corner);
    const Vec3 foot = sim::raised(sim::flat(corner) + across / 2.0F, std::min(corner.z, alongHeight.z));
    return sim::addPanel(game.world, sim::PanelKind::Pane,
                         {.place = {"glass", foot, toDegrees(sim::headingOf(across)) + 90},
                          .size = {glm::length(across), std::abs(alongHeight.z - corner.z)},
                          .alarmed = alarms.contains(type) && alarms.at(type)});
}

void openDoorFrom(Game& game, Panel& door, Handle opener) {
    const Vec3 behind = door.position - sim::raised(sim::directionOf(door.heading));
    sim::openDoor(game.world, door, sim::positionOf(game.world, opener).value_or(behind));
}

void openByItself(Game& game, Panel& door) {
    openDoorFrom(game, door, Handle::None);
}

void openToAngle(Game& game, Panel& door, std::int32_t degrees) {
    if (door.kind == sim::PanelKind::Door && !door.broken) {
        openByItself(game, door);
        door.door = sim::DoorState::Opening;
        door.openAngle = toRadians(static_cast<float>(std::clamp(degrees, -180, 180)));
    }
}

void shutDoor(Game& /*game*/, Panel& door) {
    sim::closeDoor(door);
}

bool standsOpen(const Game& /*game*/, const Panel& door) {
    return door.door == sim::DoorState::Open && !door.broken;
}

void lockDoor(Game& /*game*/, Panel& door, bool locked) {
    door.locked = locked;
}

void dropDoorCollision(Game& game, Panel& door) {
    game.world.collision.setEnabled(door.handle, false);
}

Result<> commandDoor(Game& game, Panel& door, std::int32_t command) {
    switch (command) {
    case 2:
    case 8: openByItself(game, door); break;
    case 3:
    case 7: shutDoor(game, door); break;
    case 5:
    case 6: game.world.collision.setEnabled(door.handle, command == 6); break;
    case 0:
    case 10:
    case 11: lockDoor(game, door, command == 10); break;
    default: return fail("a door has no state {}", command);
    }
    return {};
}

Handle leafOf(const Game& /*game*/, const Panel& door) {
    return door.handle;
}

int hitpointsOf(const Game& /*game*/, const Panel& panel) {
    return panel.hitpoints;
}

template <bool GlassOnly>
Result<> breakWithin(Game& game, Handle centre, float radius) {
    const auto middle = sim::positionOf(game.world, centre);
    if (!middle) {
        return staleHandle(centre);
    }
    breakPanelsNear(game, *middle, radius, GlassOnly);
    return {};
}

} // namespace

void breakPanelsNear(Game& game, Vec3 point, float radius, bool glassOnly) {
    game.charge(game.world.panels.size());
    for (Panel& panel : game.world.panels) {
        const bool yields = panel.breakable() && (!glassOnly || panel.kind == sim::PanelKind::Pane);
        if (yields && glm::distance(panel.position, point) <= radius) {
            // A script's smash is no crime.
            panel.alarmed = false;
            sim::breakPanel(game.world, panel, Handle::None);
        }
    }
}

void bindDoors(BindingTable& table) {
    table.bind("SpawnDoor", &spawnDoor);
    table.bind("SpawnBreakableGlass", &spawnGlass);
    table.bind("OpenDoor", on<openByItself>);
    table.bind("DoorOpen", on<openDoorFrom>);
    table.bind("OpenDoorAnimated", on<openDoorFrom>, Status::Partial);
    table.bind("DoorOpenDegree", on<openToAngle>);
    table.bind("CloseDoor", on<shutDoor>);
    table.bind("IsDoorOpen", ask<standsOpen>);
    table.bind("SetDoorPickable", on<lockDoor>, Status::Partial);
    table.bind("DisableDoorCollision", on<dropDoorCollision>);
    table.bind("ObjectChangeState", on<commandDoor>);
    table.bind("GetLeftDoorHandle", ask<leafOf>);
    table.bind("GetHitpoints", ask<hitpointsOf>);
    table.bind("BreakGlassInRadius", &breakWithin<true>);
    table.bind("BreakObjectsInRadius", &breakWithin<false>);
}

} // namespace stillwell::bindings
