#pragma once

#include <string>
#include <vector>

// The subcommands for modders. Each gives the program's exit status.
namespace stillwell::app {

/// Each path is a script, or a folder of them, or a mod.
int checkFiles(const std::vector<std::string>& paths);
int printEditorStubs();
int makeNewMod(const std::string& folder);

} // namespace stillwell::app
