#pragma once

#include "base/fields.h"

#include <cstdint>
#include <string>

namespace stillwell::game {

/// An item that a script has put in the debug menus. It is only data, so it is the same in a build without them.
struct ModItem {
    static constexpr std::size_t most = 2000;

    enum class Kind : std::uint8_t {
        Action, ///< Calls the function.
        Toggle, ///< Sets the variable to 1 or nil.
        Number, ///< Sets the variable.
        Watch,  ///< Shows the variable, or what the function returns.
    };

    Kind kind = Kind::Action;
    std::string path;   ///< "Boss/Phase 2/Health"
    std::string target; ///< A global, or a path from one: "Boss.health".
    std::string help;
    double minimum = 0;
    double maximum = 0;
    double step = 1;
    STILLWELL_FIELDS(kind, path, target, help, minimum, maximum, step)
};

} // namespace stillwell::game
