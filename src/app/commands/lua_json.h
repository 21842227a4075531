#pragma once

#include "app/commands/commands.h"
#include "lua/state.h"

namespace stillwell::app {

/// An array of the values. Nil, and a number that is not finite, is null. A table with the keys 1 to n is an array,
/// and any other an object, as is a vector. What JSON cannot hold is a word: "<function>", "<cycle>".
Result<Json> luaJson(const lua::State& lua, std::span<const lua::Value> values);

} // namespace stillwell::app
