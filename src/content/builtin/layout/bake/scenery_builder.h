#pragma once

#include "assets/level_scenery.h"
#include "content/builtin/layout/bake/bake_memory.h"

namespace stillwell::content {

/// Paints a blueprint's pictures, bakes its light, and gathers its faces into meshes.
Scenery buildScenery(Blueprint blueprint, BakeMemory& memory);

} // namespace stillwell::content
