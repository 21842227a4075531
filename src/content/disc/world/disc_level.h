#pragma once

#include "assets/level.h"
#include "content/disc/disc.h"

namespace stillwell::content::disc {

/// Whether it has a level file, a script or a world by that name, in any letter case.
bool hasLevel(const Disc& disc, std::string_view name);

/// Found by trying, in order of number.
std::vector<std::string> levelNames(const Disc& disc);

/// All that play needs. What is only drawn is read when a renderer asks for it. Each thing that is damaged is left
/// out, with a complaint, so this always gives a level.
Level readLevel(const std::shared_ptr<const Disc>& disc, std::string_view name);

} // namespace stillwell::content::disc
