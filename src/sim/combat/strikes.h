#pragma once

#include "sim/world.h"

namespace stillwell::sim {

/// Tests his strike shape, if it is on, against people and panels. Those whom it touches get a pending blow.
void testStrike(World& world, Human& attacker);

/// Whether a blow of his can touch the other. An AI's passes through bystanders, who are neither friend nor foe.
bool canStrike(const World& world, const Human& attacker, const Human& other);

/// Only the largest blow of an update is kept.
void offerBlow(Human& victim, const Blow& blow);

} // namespace stillwell::sim
