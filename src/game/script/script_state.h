#pragma once

#include "base/pad.h"
#include "game/hud/hud_hooks.h"
#include "game/script/cheat_checker.h"
#include "game/script/mod_items.h"
#include "game/script/play_hooks.h"
#include "game/script/schedule.h"
#include "lua/state.h"
#include "sim/handle.h"

#include <map>

namespace stillwell::game {

/// A callback's run of failures on consecutive steps.
struct FailureStreak {
    std::int64_t lastStep = 0;
    int steps = 0;
    bool ranAway = false; ///< In the last of them.
    lua::Value function;  ///< Redefining the callback gives it a fresh start.
    STILLWELL_FIELDS(lastStep, steps, ranAway)
};

/// A script that `preLoadFile` asked for, and what to call after it.
struct PendingScript {
    std::string name;
    std::string callback;
    STILLWELL_FIELDS(name, callback)
};

/// Lua and all that refers into it. A callback is a name, looked up each time it fires; an empty one is unset.
/// Every level gets a new one.
struct ScriptState {
    lua::State lua;
    PlayHooks play;
    Schedule schedule;
    std::vector<PendingScript> pendingScripts;
    std::map<std::pair<sim::Handle, int>, std::string> messageHandlers; ///< By object and message.
    std::array<std::array<std::string, 16>, portCount> padHandlers;     ///< By port and button bit.
    std::string onUpdate;
    std::string onLevelStart;
    HudHooks hud;
    std::string onCheat;
    CheatChecker cheats;
    std::vector<ModItem> modItems;
    std::map<std::string, FailureStreak, std::less<>> failures;
    Milliseconds lastCollection = 0;
    STILLWELL_FIELDS(lua, play, schedule, pendingScripts, messageHandlers, padHandlers, onUpdate, onLevelStart, hud,
                     onCheat, cheats, modItems, failures, lastCollection)
};

} // namespace stillwell::game
