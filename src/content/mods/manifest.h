#pragma once

#include "base/result.h"

#include <filesystem>
#include <vector>

namespace stillwell::content {

/// What a mod's mod.txt says (docs/mods.md).
struct Manifest {
    std::string level;                ///< The one to start, if any.
    std::vector<std::string> scripts; ///< Run at every level load, after the level's own.
};

/// A folder without one has an empty manifest.
Result<Manifest> readManifest(const std::filesystem::path& folder);

} // namespace stillwell::content
