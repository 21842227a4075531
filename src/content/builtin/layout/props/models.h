#pragma once

#include "assets/level_scenery.h"

namespace stillwell::content {

/// The movable things that the simulation has. An item is named as in `itemNames`; it lies along +z, and is gripped
/// at its origin. "door", "barrier" and "barrier_damaged" fill a square metre that stands on the origin and faces +y.
/// There are also "car" and its "stereo".
std::map<std::string, Model, std::less<>> builtinModels();

} // namespace stillwell::content
