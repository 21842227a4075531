#pragma once

#include "assets/collision.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stillwell {

struct Place {
    std::string name;
    Vec3 position{};
    float heading = 0; ///< Degrees anticlockwise from +y.
};

struct PersonPlacement {
    Place place;
    std::string type; ///< A character type's name; empty for the usual one.
    std::optional<int> health;
    bool cuffed = false;
};

/// An upright rectangle: a door, a barrier, a pane or a patch of wall to tag.
struct PanelPlacement {
    Place place;       ///< The middle of its bottom edge, and the way it faces.
    Vec2 size{};       ///< Width and height.
    int hitpoints = 0; ///< A door with none ignores hits.
    bool locked = false;
    bool alarmed = false;
};

enum class ItemKind : std::uint8_t { Money, Flash, Spray, Bat, Pipe, Bottle, CinderBlock, Hat };

/// By `ItemKind`.
constexpr std::array<std::string_view, 8> itemNames{"money", "flash",  "spray",        "bat",
                                                    "pipe",  "bottle", "cinder_block", "hat"};

/// In any letter case.
std::optional<ItemKind> itemNamed(std::string_view name);

struct ItemPlacement {
    Place place;
    ItemKind kind = ItemKind::Money;
    int value = 1; ///< Dollars, doses or cans.
};

struct PathPlacement {
    std::string name;
    std::vector<Vec3> points;
};

struct VolumePlacement {
    std::string name;
    Bounds box;
};

/// Who and what a level starts with, apart from its scenery.
struct Placements {
    std::vector<Place> spawns; ///< Never empty; the first is the default.
    std::vector<PersonPlacement> targets;
    std::vector<PersonPlacement> fighters;
    std::vector<PersonPlacement> allies;
    std::vector<PanelPlacement> doors;
    std::vector<PanelPlacement> barriers;
    std::vector<PanelPlacement> panes;
    std::vector<PanelPlacement> tagWalls;
    std::vector<ItemPlacement> items;
    std::vector<Place> cars;
    std::vector<Place> flags;
    std::vector<PathPlacement> paths;
    std::vector<VolumePlacement> volumes;
};

} // namespace stillwell
