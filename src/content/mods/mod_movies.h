#pragma once

#include "content/movie_shelf.h"

#include <filesystem>

namespace stillwell::content {

/// Shelves the videos in a mod's `movies/` or `PSS/`, each with the caption files beside it. It opens none of them.
void shelveModMovies(const std::filesystem::path& folder, MovieShelf& shelf);

} // namespace stillwell::content
