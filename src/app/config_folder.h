#pragma once

#include "base/settings_file.h"

namespace stillwell::app {

/// Where the user's settings and profiles are kept, such as ~/.local/share/stillwell.
std::filesystem::path configFolder();

inline SettingsFile keysFile() {
    return {configFolder() / "keys.ini", "Keys that differ from the standard ones, such as: Cross = G"};
}

} // namespace stillwell::app
