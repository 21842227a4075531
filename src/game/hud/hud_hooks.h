#pragma once

#include "base/pad.h"
#include "sim/handle.h"

#include <map>
#include <string>

namespace stillwell::game {

/// What a script says about an object that it has made usable.
struct UsePrompt {
    std::string text;
    std::string hint; ///< Shown while a player is in reach, unless it is empty.
    STILLWELL_FIELDS(text, hint)
};

/// What `Dev.SetHudValue` can make player 1's panel show. Rage is a percentage.
constexpr std::array<std::string_view, 7> hudValueNames{"Rage",        "Score",     "Money", "Flash",
                                                        "Spray paint", "Handcuffs", "Keys"};

/// What joins a level's HUD to its scripts and its world.
struct HudHooks {
    std::string onStopwatch;
    std::string onPlayerHit;
    std::map<sim::Handle, UsePrompt> usePrompts;
    std::array<std::string, portCount> offeredHints; ///< Of the object that each player could use.
    std::array<bool, portCount> stickTaken{};        ///< From his camera, by the war commands.
    std::array<int, hudValueNames.size()> shownValues{-1, -1, -1, -1, -1, -1, -1}; ///< Negative shows his own.
    STILLWELL_FIELDS(onStopwatch, onPlayerHit, usePrompts, offeredHints, stickTaken, shownValues)
};

} // namespace stillwell::game
