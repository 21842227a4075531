#pragma once

#include "sim/world.h"

namespace stillwell::sim {

constexpr std::size_t mostGangs = 64;
/// Every world starts with these two: the players' gang, and the practice dummies, who are their enemies.
constexpr GangId playersGang = 0;
constexpr GangId targetsGang = 1;

enum class Attitude : std::uint8_t { Neutral, Friendly, Hostile };

Result<GangId> createGang(World& world, std::string name);
[[nodiscard]] bool gangExists(const World& world, int gang);
std::optional<GangId> findGang(const World& world, std::string_view name);
/// Deletes its AI members too; players move to the players' gang. The first two gangs are only emptied.
void deleteGang(World& world, GangId gang);

/// How `gang` treats `other`. Call it both ways round for a feud.
void setAttitude(World& world, GangId gang, GangId other, Attitude attitude);

inline bool hostileTo(const World& world, GangId gang, GangId other) {
    return (world.gangs[gang].enemies >> other & 1) != 0;
}
inline bool allied(const World& world, const Human& first, const Human& second) {
    return first.gang == second.gang || (world.gangs[first.gang].friends >> second.gang & 1) != 0;
}

/// The one whom a script named, if he still belongs and is in action; else its first member who is; else null.
const Human* leaderOf(const World& world, GangId gang);

/// With `standing`, those who are neither knocked out nor cuffed.
int headCount(const World& world, GangId gang, bool standing);

} // namespace stillwell::sim
