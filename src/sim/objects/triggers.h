#pragma once

#include "sim/world.h"

namespace stillwell::sim {

Result<Handle> addVolumeBox(World& world, const VolumePlacement& placement);

/// Gives an object a trigger sphere, or changes the radius of the one that it has.
Result<> setTriggerSphere(World& world, Handle object, float radius);

/// A volume box's trigger, or else that of the object's sphere; null if there is none.
Trigger* findTrigger(World& world, Handle handle);

/// Tests each trigger on every fifth step. Practice dummies set off none.
void updateTriggers(World& world);

} // namespace stillwell::sim
