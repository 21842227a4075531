#pragma once

#include "devmenu/menu.h"

#include <nlohmann/json_fwd.hpp>

#include <span>

// The command front end: `list`, `get`, `set`, `do` and a few more, for scripts, tests and prompts.
namespace stillwell::devmenu {

using Json = nlohmann::ordered_json;

struct Command {
    std::string_view name;
    std::string_view argument;
    std::string_view help;
    Result<Json> (*run)(Menu& menu, std::string_view argument);
};

/// For a host that lists them among its own.
std::span<const Command> commands();

/// Runs a line such as `set Physics/Gravity = 3.7`.
Result<Json> runCommand(Menu& menu, std::string_view line);
/// Finishes a command's name, a path, or the value of a toggle, a choice or a text.
Completion completeCommand(Menu& menu, std::string_view line);

/// An answer laid out for a person: a list of records as a table, of texts as lines.
std::string readable(const Json& answer);

} // namespace stillwell::devmenu
