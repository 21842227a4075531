#include "sim/objects/panels.h"

#include "sim/entities.h"
#include "sim/inspect.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

constexpr float doorSwing = toRadians(170);
constexpr float doorTurn = toRadians(6);        // each update
constexpr float doorClearAngle = toRadians(88); // It stops being a wall here, half a second in.

std::array<CollisionTriangle, 2> trianglesOf(const Panel& panel) {
    const Vec3 across = raised(rightOf(directionOf(panel.heading)) * (panel.size.x / 2));
    const Vec3 left = panel.position - across;
    const Vec3 right = panel.position + across;
    const Vec3 up = upward * panel.size.y;
    const std::uint8_t stuff = panel.kind == PanelKind::Pane ? material::glass : material::wood;
    return {{{{left, right, right + up}, surface::twoSided, stuff},
             {{left, right + up, left + up}, surface::twoSided, stuff}}};
}

Vec3 middleOf(const Panel& panel) {
    return panel.position + upward * (panel.size.y / 2);
}

bool doorwayIsClear(const World& world, const Panel& door) {
    bool clear = true;
    world.crowd.forEachNear(door.position, door.size.x + 1, [&](const Crowd::Member& member) {
        const Human& human = world.humans[member.index];
        clear =
            clear && (!hasCapsule(human) || std::abs(human.position.z - door.position.z) > Human::height ||
                      flatDistance(nearestOnPanel(door, human.position), human.position) > capsuleRadius(world, human));
    });
    return clear;
}

void swingOpen(World& world, Panel& door) {
    const bool wasWall = std::abs(door.angle) < doorClearAngle;
    door.angle = approach(door.angle, door.openAngle, doorTurn);
    if (door.angle == door.openAngle) {
        door.door = DoorState::Open;
    }
    if (door.door == DoorState::Open || (wasWall && std::abs(door.angle) >= doorClearAngle)) {
        world.collision.setEnabled(door.handle, false);
    }
}

void swingShut(World& world, Panel& door) {
    const float angle = approach(door.angle, 0, doorTurn);
    if (angle == 0 && !doorwayIsClear(world, door)) {
        return;
    }
    door.angle = angle;
    if (angle == 0) {
        door.door = DoorState::Closed;
        world.collision.setEnabled(door.handle, true);
        world.report({EventKind::DoorClosed, door.handle, Handle::None, 0, middleOf(door)});
    }
}

} // namespace

Result<Handle> addPanel(World& world, PanelKind kind, const PanelPlacement& placement) {
    const auto fits = [](float length) { return length > 0 && length <= worldLimit; };
    if (!fits(placement.size.x) || !fits(placement.size.y)) {
        return fail("{} needs a width and a height over 0, not {},{}", placement.place.name, placement.size.x,
                    placement.size.y);
    }
    return checkRoomFor(world, placement.place).map([&] {
        const int hitpoints = kind == PanelKind::Pane ? 1 : std::max(placement.hitpoints, 0);
        const Panel& panel = world.insert(Panel{.kind = kind,
                                                .name = placement.place.name,
                                                .position = placement.place.position,
                                                .heading = toRadians(placement.place.heading),
                                                .size = placement.size,
                                                .hitpoints = hitpoints,
                                                .maxHitpoints = hitpoints,
                                                .alarmed = placement.alarmed,
                                                .locked = placement.locked});
        world.collision.add(trianglesOf(panel), panel.handle);
        return panel.handle;
    });
}

void openDoor(World& world, Panel& door, Vec3 from) {
    if (door.kind != PanelKind::Door || door.broken || door.door == DoorState::Open ||
        door.door == DoorState::Opening) {
        return;
    }
    // Anticlockwise about a hinge on the left carries the leaf the way the door faces.
    const bool fromBehind = glm::dot(flat(from - door.position), directionOf(door.heading)) < 0;
    door.openAngle = fromBehind ? doorSwing : -doorSwing;
    door.door = DoorState::Opening;
    world.report({EventKind::DoorOpened, door.handle, Handle::None, 0, middleOf(door)});
}

void closeDoor(Panel& door) {
    if (!door.broken && door.door != DoorState::Closed) {
        door.door = DoorState::Closing;
    }
}

void tryDoor(World& world, Panel& door, const Human& human) {
    if (door.locked) {
        world.report({EventKind::DoorLocked, door.handle, human.handle, 0, middleOf(door)});
    } else {
        openDoor(world, door, human.position);
    }
}

void strikePanel(World& world, Panel& panel, PanelBlow blow, Handle attacker) {
    if (!panel.breakable()) {
        return;
    }
    const int damage = std::min(4 + 6 * static_cast<int>(blow), panel.hitpoints);
    panel.hitpoints -= damage;
    world.report({EventKind::Damaged, panel.handle, attacker, damage, middleOf(panel)});
    addSpark(world, panel.kind == PanelKind::Pane ? SparkKind::Glass : SparkKind::Splinters, middleOf(panel));
    if (panel.hitpoints > 0) {
        return;
    }
    // A door of one hitpoint is a shop's: it is kicked open, not to pieces.
    if (panel.kind == PanelKind::Door && panel.maxHitpoints == 1) {
        panel.hitpoints = 1;
        panel.locked = false;
        openDoor(world, panel, positionOf(world, attacker).value_or(panel.position));
    } else {
        breakPanel(world, panel, attacker);
    }
}

void breakPanel(World& world, Panel& panel, Handle attacker) {
    if (panel.broken) {
        return;
    }
    panel.broken = true;
    panel.brokenAt = world.stepCount;
    panel.hitpoints = 0;
    world.collision.setEnabled(panel.handle, false);
    world.report({EventKind::Broken, panel.handle, attacker, 0, middleOf(panel)});
    if (panel.alarmed) {
        world.report({EventKind::Alarm, panel.handle, attacker, 0, middleOf(panel)});
    }
}

Vec3 nearestOnPanel(const Panel& panel, Vec3 point) {
    // Kept off the very ends, so that a blow aimed there does not land on the frame.
    constexpr float inset = 0.4F;
    const Vec3 across = raised(rightOf(directionOf(panel.heading)) * (panel.size.x * inset));
    return closestOnSegment(point, panel.position - across, panel.position + across);
}

void updateDoors(World& world) {
    for (Panel& panel : world.panels) {
        if (panel.door == DoorState::Opening && !panel.broken) {
            swingOpen(world, panel);
        } else if (panel.door == DoorState::Closing && !panel.broken) {
            swingShut(world, panel);
        }
    }
}

} // namespace stillwell::sim
