#include "app/config_folder.h"

#include <cstdlib>

namespace stillwell::app {

std::filesystem::path configFolder() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::filesystem::path(value != nullptr ? value : "");
    };
    const std::filesystem::path own = variable("XDG_CONFIG_HOME");
    return (own.empty() ? variable("HOME") / ".config" : own) / "stillwell";
}

} // namespace stillwell::app
