#pragma once

#include "sim/world.h"

namespace stillwell::sim {

/// Turns a player toward a direction with ease and carry, by at most `limit` degrees.
void turnWithEase(const Tunables& tunables, Human& human, Vec2 direction, float limit);

/// Also records the turn that he has made in this update.
void updateLean(const World& world, Human& human, float headingBefore);
void updateStamina(const World& world, Human& human);

} // namespace stillwell::sim
