#pragma once

#include "sim/world.h"

// Making and changing people, between steps.
namespace stillwell::sim {

constexpr std::size_t mostHumans = 32768;

/// An index in `World::types`, by name in any letter case or by script id.
std::optional<std::uint16_t> findType(const World& world, std::string_view name);
std::optional<std::uint16_t> findType(const World& world, int id);

struct NewHuman {
    Place place;            ///< He is dropped to the ground there.
    std::uint16_t type = 0; ///< An index in `World::types`.
    Role role = Role::Ai;
    GangId gang = 0;
    int port = 0; ///< For a player. Whoever had the port becomes an AI.
};

Result<Handle> createHuman(World& world, const NewHuman& request);

/// An AI in his type's gang, which is made if need be and is hostile to the players.
Result<Handle> spawnFighter(World& world, const Place& place, std::uint16_t type);

/// Gives a port's pad, money and pockets to an AI. Whoever had it becomes one.
void handOver(World& world, int port, Human& successor);

/// Stands him on the ground under the point, with his camera behind him. The heading is in degrees.
Result<> teleport(World& world, Human& human, Vec3 position, float heading);

/// Makes him another type where he stands, at full health.
void changeType(World& world, Human& human, std::uint16_t type);

/// Clamped to his maximum. Reaching 0 knocks him out, and leaving it revives him.
void setHealth(World& world, Human& human, int health, Handle by = Handle::None);
void setCuffed(World& world, Human& human, bool cuffed, Handle by = Handle::None);
/// For players only.
void setNoclip(World& world, Human& human, bool on);

/// Plays a clip in place of whatever he does, at `speed` times its own rate. A hit ends it, as does `stopClip`.
void playClip(World& world, Human& human, ClipId clip, const Posing& how = {}, float speed = 1);
void stopClip(World& world, Human& human);

/// Puts a player's camera behind him, with the tunables as they are now.
void resetCamera(World& world, int port);

/// Where to draw his feet: `position`, except that a climb carries him up and over.
Vec3 drawnFeet(const Human& human);

/// Under his type's share of health, where he has less power and takes longer to recover.
bool isHurt(const World& world, const Human& human);
int powerMaximum(const World& world, const Human& human);

} // namespace stillwell::sim
