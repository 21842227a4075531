#pragma once

#include "assets/placements.h"
#include "sim/fixed_vector.h"
#include "sim/handle.h"

// Everything in a world that is not a human. Headings are in radians.
namespace stillwell::sim {

enum class PanelKind : std::uint8_t { Door, Barrier, Pane };
enum class DoorState : std::uint8_t { Closed, Opening, Open, Closing };

/// An upright rectangle that is a wall until it is opened or broken.
struct Panel {
    static constexpr EntityKind entityKind = EntityKind::Panel;

    Handle handle = Handle::None;
    PanelKind kind = PanelKind::Door;
    std::string name;
    Vec3 position{}; ///< The middle of its bottom edge, when closed.
    float heading = 0;
    Vec2 size{};
    int hitpoints = 0;
    int maxHitpoints = 0; ///< 0 ignores hits.
    bool broken = false;
    std::uint32_t brokenAt = 0; ///< The world's step count then.
    bool alarmed = false;
    bool locked = false;
    DoorState door = DoorState::Closed;
    float angle = 0; ///< Of a door about its hinge, anticlockwise from closed. The hinge is on its own left (-x).
    float openAngle = 0;
    STILLWELL_FIELDS(handle, kind, name, position, heading, size, hitpoints, maxHitpoints, broken, brokenAt, alarmed,
                     locked, door, angle, openAngle)

    [[nodiscard]] bool breakable() const { return maxHitpoints > 0 && !broken && door == DoorState::Closed; }
};

enum class ItemState : std::uint8_t { Lying, Held, Flying };

/// A pick-up, a weapon or a hat.
struct Item {
    static constexpr EntityKind entityKind = EntityKind::Item;

    Handle handle = Handle::None;
    ItemKind kind = ItemKind::Money;
    ItemState state = ItemState::Lying;
    std::string name;
    Vec3 position{};
    float heading = 0;
    float tumble = 0; ///< Radians end over end, in flight.
    Vec3 velocity{};
    Handle owner = Handle::None; ///< Who holds it, or threw it.
    int value = 1;               ///< Dollars, doses or cans; for a weapon, hits before it breaks.
    bool hidden = false;         ///< Neither drawn nor picked up.
    int extraDamage = 0;         ///< Hit points that a weapon adds to each swing.
    STILLWELL_FIELDS(handle, kind, state, name, position, heading, tumble, velocity, owner, value, hidden, extraDamage)
};

/// Parked, with a stereo to steal from either side.
struct Car {
    static constexpr EntityKind entityKind = EntityKind::Car;
    static constexpr Vec3 size{1.9F, 4.8F, 1.35F}; ///< Of the box that people meet.

    Handle handle = Handle::None;
    std::string name;
    Vec3 position{};
    float heading = 0;
    bool hasStereo = true;
    STILLWELL_FIELDS(handle, name, position, heading, hasStereo)
};

/// A patch of wall marked for a tag. Its heading points out of the wall.
struct TagWall {
    static constexpr EntityKind entityKind = EntityKind::TagWall;

    Handle handle = Handle::None;
    std::string name;
    Vec3 position{}; ///< The middle of its bottom edge.
    float heading = 0;
    Vec2 size{};
    float painted = 0; ///< 0 to 1 along `tagPattern`, each stroke an equal share.
    STILLWELL_FIELDS(handle, name, position, heading, size, painted)
};

/// Solid triangles added in play. `Collision::added` has them, under this handle.
struct Obstacle {
    static constexpr EntityKind entityKind = EntityKind::Obstacle;

    Handle handle = Handle::None;
    std::string name;
    Vec3 position{};
    STILLWELL_FIELDS(handle, name, position)
};

/// A named spot.
struct Flag {
    static constexpr EntityKind entityKind = EntityKind::Flag;

    Handle handle = Handle::None;
    std::string name;
    Vec3 position{};
    float heading = 0;
    bool marked = false;          ///< Drawn with a glow, as somewhere to go.
    bool exit = false;            ///< People who are sent away make for the nearest of these.
    bool enabled = true;          ///< Whether an AI may choose it for himself.
    FixedVector<Handle, 4> links; ///< The flags that a wanderer may go on to.
    STILLWELL_FIELDS(handle, name, position, heading, marked, exit, enabled, links)
};

struct Path {
    static constexpr EntityKind entityKind = EntityKind::Path;

    Handle handle = Handle::None;
    std::string name;
    std::vector<Vec3> points; ///< Never empty.
    STILLWELL_FIELDS(handle, name, points)
};

struct Occupant {
    Handle human = Handle::None;
    std::uint32_t lastReport = 0; ///< A step.
    STILLWELL_FIELDS(human, lastReport)
};

/// Reports who enters, stays in and leaves a region.
struct Trigger {
    bool enabled = true;             ///< Switched off, it forgets its occupants and reports nothing.
    int repeatTime = 1000;           ///< Milliseconds between reports of one who stays.
    std::vector<Occupant> occupants; ///< In order of handle.
    bool playersOnly = false;
    bool needsSight = false; ///< A wall between its middle and a human hides him.
    STILLWELL_FIELDS(enabled, repeatTime, occupants, playersOnly, needsSight)
};

struct VolumeBox {
    static constexpr EntityKind entityKind = EntityKind::VolumeBox;

    Handle handle = Handle::None;
    std::string name;
    Bounds box;
    Trigger trigger;
    Vec2 forward{0, 1}; ///< Where its y axis points, once it is turned about its middle.
    STILLWELL_FIELDS(handle, name, box, trigger, forward)

    [[nodiscard]] bool contains(Vec3 point) const;
};

/// A trigger round something that has a position, and may move.
struct TriggerSphere {
    Handle object = Handle::None;
    float radius = 0;
    Trigger trigger;
    STILLWELL_FIELDS(object, radius, trigger)
};

} // namespace stillwell::sim
