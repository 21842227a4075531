#pragma once

#include "assets/level_scenery.h"
#include "content/disc/disc.h"
#include "content/disc/world/object_list.h"

#include <span>

namespace stillwell::content::disc {

/// Everything of a level that is drawn. A damaged part, model or sky is left out, with a complaint.
Scenery readScenery(const Disc& disc, const std::string& level, std::span<const ListedObject> objects, Vec3 fogColor);

} // namespace stillwell::content::disc
