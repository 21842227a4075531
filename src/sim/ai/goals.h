#pragma once

#include "sim/world.h"

// One update of each kind of goal, for an AI who is on his feet and free to act.
namespace stillwell::sim {

enum class GoalResult : std::uint8_t {
    Running,
    Done,
    Pushed, ///< It has put another goal on top, which runs in the same update.
};

/// Sets him on an enemy by pushing `EngageEnemy`, which turns into `Fight` once he is there.
GoalResult goFor(Human& human, const Human& enemy);

GoalResult pursue(World& world, Human& human, FindEnemy& goal);
GoalResult pursue(World& world, Human& human, Melee& goal);
GoalResult pursue(World& world, Human& human, EngageEnemy& goal);
GoalResult pursue(World& world, Human& human, Fight& goal);
GoalResult pursue(World& world, Human& human, MoveTo& goal);
GoalResult pursue(World& world, Human& human, TravelPath& goal);
GoalResult pursue(World& world, Human& human, Follow& goal);
GoalResult pursue(World& world, Human& human, Guard& goal);
GoalResult pursue(World& world, Human& human, Flee& goal);
GoalResult pursue(World& world, Human& human, Wreck& goal);
GoalResult pursue(World& world, Human& human, Wait& goal);
GoalResult pursue(World& world, Human& human, TurnTo& goal);
GoalResult pursue(World& world, Human& human, Perform& goal);
GoalResult pursue(World& world, Human& human, KeepAway& goal);
GoalResult pursue(World& world, Human& human, Roam& goal);
GoalResult pursue(World& world, Human& human, ThrowAt& goal);
GoalResult pursue(World& world, Human& human, Spray& goal);

/// Runs the open way that leads most nearly away from a point.
void runFrom(World& world, Human& human, Vec3 threat);
/// One update's turn on the spot. True once he faces that way.
bool turnOnTheSpot(Human& human, Vec2 direction);

} // namespace stillwell::sim
