#pragma once

#include "assets/content.h"
#include "game/script/plain_value.h"

namespace stillwell::game {

/// A call of a binding, or of one of the `Dev.` functions, that no script can have redefined.
struct CallEdit {
    std::string function;
    std::vector<PlainValue> arguments;
};

/// A console line.
struct LuaEdit {
    std::string source;
    std::string name = "console";
};

/// Files that were saved, with all their text, so that applying it again needs no disk (game/reload.h).
struct ReloadEdit {
    std::vector<ContentFile> files;
    bool restartsLevel = true; ///< Otherwise they wait for the next level that loads.
};

/// The only way, besides pads, to change a running game. Edits apply between steps.
using Edit = std::variant<CallEdit, LuaEdit, ReloadEdit>;

} // namespace stillwell::game
