#pragma once

#include "sim/world.h"

namespace stillwell::sim {

/// A range that takes in everyone, in metres.
constexpr float anyRange = 1e6F;

struct Senses {
    Vec3 centre{};
    float range = 0;         ///< Metres round `centre`, at any angle.
    bool looksAhead = false; ///< Also as far as he can see, in front of him.
    bool throughWalls = false;
};

/// Adds the nearest enemies that he can sense to his list, and forgets those who are out of the fight.
void scanForEnemies(const World& world, Human& human, const Senses& senses);

/// Whether someone who stood at a point would be in his range, field of view and line of sight.
bool canSee(const World& world, const Human& human, Vec3 feet);

/// Whether someone is still worth going for.
bool isQuarry(const Human* enemy);

/// The best of his known enemies to attack, among those within `range` of a point; null if there is none.
const Human* bestEnemy(const World& world, const Human& human, Vec3 centre, float range);

} // namespace stillwell::sim
