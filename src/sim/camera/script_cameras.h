#pragma once

#include "sim/world.h"

namespace stillwell::sim {

/// Gives it a handle, and aims it. Refuses a position or an offset outside the world.
Result<Handle> addCamera(World& world, Camera camera);
/// The one that stands for a port's follow camera, which is made if need be.
Result<Handle> followCameraOf(World& world, int port);
/// Brings its position and aim up to date, with no time passing.
void aimCamera(const World& world, Camera& camera);

/// Makes a player look through it, after a blend of so many steps from what he sees now.
void useCamera(World& world, int port, Handle camera, int blendSteps);
/// Whether a point is in the picture of a player, with no wall in front of it. `margin` metres widen the picture.
bool onScreen(const World& world, Vec3 point, float margin = 0);

void updateScriptCameras(World& world);

} // namespace stillwell::sim
