#pragma once

#include "base/result.h"

#include <filesystem>

/// `stillwell disc ...`. Each returns the exit status.
namespace stillwell::app {

int showDiscInfo(const std::filesystem::path& path);
int listDisc(const std::filesystem::path& path);
/// The ending of `out` chooses: ".png" for a texture, ".wav" for a sound, and any other for the bytes as they are.
int extractFromDisc(const std::filesystem::path& path, const std::string& name, const std::filesystem::path& out);
int verifyDisc(const std::filesystem::path& path);

/// A script's bytes, by its name with or without ".lua".
Result<std::string> readDiscScript(const std::filesystem::path& path, const std::string& name);

} // namespace stillwell::app
