#pragma once

#include "base/settings_file.h"

namespace stillwell::app {

/// Where the user's settings are kept: stillwell/ in $XDG_CONFIG_HOME or ~/.config. It may not exist yet.
std::filesystem::path configFolder();

inline SettingsFile keysFile() {
    return {configFolder() / "keys.ini", "Keys that differ from the standard ones, such as: Cross = G"};
}

} // namespace stillwell::app
