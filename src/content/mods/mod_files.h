#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace stillwell::content {

/// Sorted, so that the choice between two names that differ only in case is the same on every machine.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

/// The scripts, layouts and pictures of a folder, by the names that content knows them by: "scripts/boss.lua".
/// Those are in lower case. Hidden files, and editors' backups, are left out.
std::map<std::string, std::filesystem::path> listModFiles(const std::filesystem::path& folder);

/// The content's name for the layout of "sandbox:LAYOUT".
std::string layoutFileName(std::string_view layout);
/// With or without its ".lua".
std::string scriptFileName(std::string_view script);

} // namespace stillwell::content
