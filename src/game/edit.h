#pragma once

#include "game/script/plain_value.h"

namespace stillwell::game {

/// A call of a binding, or of one of the `Dev.` functions, that no script can have redefined.
struct CallEdit {
    std::string function;
    std::vector<PlainValue> arguments;
};

/// A console line, or a reloaded script.
struct LuaEdit {
    std::string source;
    std::string name = "console";
};

/// The only way, besides pads, to change a running game. Edits apply between steps.
using Edit = std::variant<CallEdit, LuaEdit>;

} // namespace stillwell::game
