#pragma once

#include "game/game.h"

#include <initializer_list>

// Running scripts and callbacks. An error ends the script or callback, is logged, and stops nothing else.
namespace stillwell::game {

/// Some bindings keep only this much of a callback's name, as the original does.
constexpr std::size_t longestStoredName = 31;

/// Replaces the Lua state, with its schedule and handlers.
void renewScripts(Game& game);

void runScript(Game& game, const ScriptFile& script);
/// Runs one of the content's scripts.
void runScriptNamed(Game& game, std::string_view name);
/// Runs what `preLoadFile` has asked for so far, each followed by its callback.
void runPendingScripts(Game& game);

/// What a name such as "Boss.health" leads to from the globals, or nil. It runs no Lua.
lua::Value valueNamed(const lua::State& lua, std::string_view name);

/// Calls the function that `name` leads to from the globals; "A:b" also passes A. True if its result is true.
/// An unset callback is skipped, and one that fails on ten steps running is switched off until it is redefined.
bool fireCallback(Game& game, std::string_view name, std::span<const lua::Value> arguments = {});
inline bool fireCallback(Game& game, std::string_view name, std::initializer_list<lua::Value> arguments) {
    return fireCallback(game, name, std::span(arguments.begin(), arguments.size()));
}

/// Whether `name` leads to a function.
[[nodiscard]] bool callbackExists(const Game& game, std::string_view name);

inline lua::Value toLua(sim::Handle handle) {
    return static_cast<double>(static_cast<std::uint32_t>(handle));
}

/// A step's pad handlers, pending scripts, due calls, update function and periodic collection.
void updateScripts(Game& game);
/// Outside cinematics, tells the cheat callback of a code that player 1 has just finished.
void checkCheats(Game& game);
void collectScriptGarbage(Game& game);

} // namespace stillwell::game
