#pragma once

#include "devmenu/completion.h"
#include "lua/state.h"

// Lua as the console reads and shows it. Nothing here changes a state or runs a tag method.
namespace stillwell::pages {

/// A value for a person: tables with their contents, on several lines if they are long.
std::string printed(const lua::State& lua, lua::Value value);

/// Finishes the name at the end of `line`: a global, a binding, or a field of a table that a global leads to.
devmenu::Completion completeLua(const lua::State& lua, std::string_view line);

struct ConsoleChunk {
    enum class Form : std::uint8_t { Whole, Unfinished, Wrong };
    Form form;
    std::string source; ///< With `return` before a closing expression.
};

ConsoleChunk readConsoleChunk(std::string_view typed);

} // namespace stillwell::pages
