#pragma once

#include "assets/level.h"
#include "base/result.h"

#include <filesystem>
#include <memory>
#include <string_view>

namespace stillwell::content {

struct BakeMemory;

constexpr std::size_t maxLayoutBytes = std::size_t{4} << 20;

/// Builds a level from the text of a `.layout` file (docs/layouts.md). `file` is the place that errors give, and its
/// stem is the level's name. Textures are read from `folder`; without one, no file is touched. Levels that
/// share a `memory` make their scenery faster, the more alike they are.
Result<std::shared_ptr<const Level>> parseLayout(std::string_view text, std::string_view file = "test.layout",
                                                 const std::filesystem::path& folder = {},
                                                 std::shared_ptr<BakeMemory> memory = {});

/// A built-in layout by its name, in any letter case, or any other by its path.
Result<std::shared_ptr<const Level>> loadLayout(std::string_view nameOrPath);

/// The built-in layouts, in alphabetical order.
std::vector<std::string> layoutNames();

} // namespace stillwell::content
