#pragma once

#include "sim/world.h"

// What can be done with a handle of any kind.
namespace stillwell::sim {

/// No position may be further than this from the origin along any axis, in metres.
constexpr float worldLimit = 20000;

/// Refuses a point that is not a number or is past `worldLimit`.
Result<> checkPoint(Vec3 point);
/// Refuses what `checkPoint` does, a heading that is not a number, and a world with no handle to spare.
Result<> checkRoomFor(const World& world, const Place& place);

/// A box's middle, a path's first point, and anything else's base.
std::optional<Vec3> positionOf(const World& world, Handle handle);
std::string_view nameOf(const World& world, Handle handle);
/// Which way it faces, in radians; 0 for what faces no way.
float headingOf(const World& world, Handle handle);
/// The first thing with this name, or none.
Handle findNamed(const World& world, std::string_view name);

/// Removes a thing for good. A stale handle is ignored.
void destroy(World& world, Handle handle);

/// While usable, a thing offers a player within 1.1 m the prompt `Use`, and triangle reports `Used`.
void setUsable(World& world, Handle handle, bool usable);

void addSpark(World& world, SparkKind kind, Vec3 position);

} // namespace stillwell::sim
