#pragma once

#include "content/movie_shelf.h"

#include <filesystem>

namespace stillwell::content {

/// Those in a mod's `movies/` or `PSS/`, in order.
std::vector<std::filesystem::path> listModVideos(const std::filesystem::path& folder);

/// Shelves each with the caption files beside it. It opens none of them.
void shelveModMovies(const std::filesystem::path& folder, MovieShelf& shelf);

} // namespace stillwell::content
