#pragma once

#include "assets/level.h"

#include <optional>

namespace stillwell::content::disc {

/// What only a level's scripts say about it, from data/disc_levels.txt: so it holds even if they fail.
struct LevelNotes {
    Vec3 fogColor{0};
    std::optional<Vec3> radar; ///< The x and y of its map's top left corner, and the metres across it.
    std::vector<Place> starts; ///< "checkpoint1" and so on.
    std::vector<Viewpoint> views;
};

LevelNotes notesOnLevel(std::string_view level);

} // namespace stillwell::content::disc
