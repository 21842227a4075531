#pragma once

#include "base/fields.h"
#include "lua/state.h"

#include <string>
#include <variant>
#include <vector>

namespace stillwell::game {

/// A Lua value that needs no Lua state: nil, a number, a string, or a list of numbers or of strings.
using PlainValue = std::variant<std::monostate, double, std::string, std::vector<double>, std::vector<std::string>>;

lua::Value toLua(lua::State& lua, const PlainValue& value);

/// As Lua source on one line.
std::string luaQuoted(std::string_view text);
std::string toSource(const PlainValue& value);
/// Likewise. A table shows its list part, and anything else that has no source shows its type.
std::string toSource(const lua::State& lua, lua::Value value);
std::string callSource(const lua::State& lua, std::string_view function, std::span<const lua::Value> arguments);

} // namespace stillwell::game
