#pragma once

#include "sim/world.h"

namespace stillwell::sim {

/// Where to look for someone to attack.
struct Search {
    float range = 0;
    Vec2 direction{0, 1};
    float leastCosine = -1; ///< Of the angle off `direction`; -1 looks all round.
    Handle except = Handle::None;
    bool hostileOnly = false; ///< Otherwise a player also finds those who are merely not his allies.
    bool uprightOnly = false;
    bool automatic = false; ///< For a lock that the player did not ask for.
};

/// Whether he is there to be fought at all: in action, and no more than 2 m higher or lower.
bool fightable(const Human& attacker, const Human& other);

/// The nearest match with nothing solid in between; those who are upright come before those who are down.
Human* nearestEnemy(World& world, const Human& human, const Search& search);

/// The way that he aims: along the stick, or his facing if it is at rest.
Vec2 aimOf(const Human& human);

/// The human or panel that an attack begun now would go for, or none.
Handle attackTarget(World& world, const Human& human);

/// Takes, keeps or drops a player's `target`.
void updateLock(World& world, Human& human);
/// Whom a player faces and strafes round, or null if he steers by the stick.
const Human* stanceTarget(const World& world, const Human& human);

} // namespace stillwell::sim
