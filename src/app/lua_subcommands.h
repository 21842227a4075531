#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// The subcommands that need no game. Each takes Lua source or a chunk, and returns the exit status.
namespace stillwell::app {

/// Runs the file with the stock libraries and no budget. The script finds `args` in the global `arg`.
int runLua(const std::filesystem::path& file, const std::vector<std::string>& args);
/// Writes a chunk in the game's layout. `strip` leaves out the file's name, its line numbers and the names of locals.
int compileLua(const std::filesystem::path& file, const std::filesystem::path& out, bool strip);
/// With a `disc`, the file is one of its scripts.
int disassembleLua(const std::filesystem::path& file, const std::filesystem::path& disc);

} // namespace stillwell::app
