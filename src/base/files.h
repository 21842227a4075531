#pragma once

#include "base/result.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace stillwell {

constexpr std::size_t maxFileBytes = std::size_t{64} << 20;

/// The file's bytes. Errors name the file and the cause.
Result<std::string> readFile(const std::filesystem::path& path, std::size_t maxBytes = maxFileBytes);

/// Replaces the file whole or not at all, even if the program is killed or the disk fills up.
Result<> writeFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace stillwell
