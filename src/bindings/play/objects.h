#pragma once

#include "bindings/play/subjects.h"

namespace stillwell::bindings {

/// A quaternion's x, y, z and w.
using Rotation = std::array<float, 4>;

/// The turn about the vertical, in degrees.
float headingOfRotation(const Rotation& rotation);

/// By a name of ours, one of the original's for the same thing, or one that `CfgObj` has declared.
std::optional<ItemKind> itemKindOfType(const Game& game, std::string_view type);

void breakPanelsNear(Game& game, Vec3 point, float radius, bool glassOnly);

/// Notes the type and the zone of a thing that a script has just made.
Handle recordObject(Game& game, Handle object, std::string_view type, std::uint32_t zone = 0);

} // namespace stillwell::bindings
