#pragma once

#include "game/game.h"

namespace stillwell::game {

constexpr std::string_view frontEndName = "level100";
/// Declares the built-in character types, before any other script and in a sandbox too.
constexpr std::string_view charactersScript = "config_characters";

/// Asks for a level; "menu" is the front end. The one in play is left at its next update.
/// Fails at once if there is no such level.
Result<> chooseLevel(Game& game, std::string_view name);
/// Asks for the level in play again, from its checkpoint.
void reloadLevel(Game& game);
/// With content that has no front end, the level in play starts over.
void quitToFrontEnd(Game& game);

/// Runs those of the preload scripts that the content has, once in a game.
void runPreloadScripts(Game& game);
/// Runs one of the content's scripts, if it has one of that name.
bool runScriptIfPresent(Game& game, std::string_view name);

/// Builds the chosen level's world, runs its scripts, and starts it, after its intro movie if it has one.
Result<> loadChosenLevel(Game& game, bool withIntro = true);
/// The last of a load: the scripts' start callback. If they have failed and made no player, it makes one.
Result<> startLevel(Game& game, bool scriptsFailed = false);
void unloadLevel(Game& game);

/// Puts a new game at its legal screen, or into its first level, before any step has run.
Result<> beginGame(Game& game);

} // namespace stillwell::game
