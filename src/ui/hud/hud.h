#pragma once

#include "base/pad.h"
#include "ui/hud/action_prompt.h"
#include "ui/hud/announcements.h"
#include "ui/hud/armies.h"
#include "ui/hud/bars.h"
#include "ui/hud/camera_icon.h"
#include "ui/hud/chase.h"
#include "ui/hud/counter_panels.h"
#include "ui/hud/credits.h"
#include "ui/hud/health_rings.h"
#include "ui/hud/hint_box.h"
#include "ui/hud/instruction_arrow.h"
#include "ui/hud/objective_messages.h"
#include "ui/hud/radars.h"
#include "ui/hud/scoreboard.h"
#include "ui/hud/screen_effects.h"
#include "ui/hud/stopwatch.h"
#include "ui/hud/tally.h"
#include "ui/hud/war_commands.h"

namespace stillwell::ui {

/// A line of the objectives checklist.
struct Objective {
    std::string text;
    bool done = false;
    STILLWELL_FIELDS(text, done)
};

/// The parts that each player has for himself.
struct PlayerHud {
    PlayerPanel panel;
    Tally tally;
    ActionPrompt prompt;
    WarCommands warCommands;
    CameraIcon cameraIcon;
    HealthRings rings;
    STILLWELL_FIELDS(panel, tally, prompt, warCommands, cameraIcon, rings)
};

/// Every part of the HUD, and the rules by which one hides another.
struct Hud {
    bool shown = false; ///< A hidden HUD still updates.
    bool promptsAtTheTop = false;
    bool restoresAfterLetterbox = false;
    HudPalette palette;
    std::array<PlayerHud, portCount> players;
    Radars radars;
    std::array<Objective, 3> objectives; ///< By ObjectiveSlot.
    ObjectiveMessages objectiveMessages;
    Announcements announcements;
    HintBox hints;
    CounterPanels counters;
    Bars bars;
    std::optional<ChaseGauge> chaseGauge;
    std::optional<ChaseDial> chaseDial;
    Scoreboard scoreboard;
    Stopwatch stopwatch;
    Tally sharedTally;
    InstructionArrow arrow;
    Credits credits;
    ArmiesHud armies;
    ScreenEffects screen;
    STILLWELL_FIELDS(shown, promptsAtTheTop, restoresAfterLetterbox, palette, players, radars, objectives,
                     objectiveMessages, announcements, hints, counters, bars, chaseGauge, chaseDial, scoreboard,
                     stopwatch, sharedTally, arrow, credits, armies, screen)

    void hide() { shown = false; }
    void restore();
    /// A new HUD, with the few things that outlive a level.
    [[nodiscard]] Hud forNextLevel() const;

    Objective& objective(ObjectiveSlot slot) { return objectives[static_cast<std::size_t>(slot)]; }
    /// Shown, and behind neither a letterbox nor a black screen.
    [[nodiscard]] bool onScreen() const { return shown && !screen.letterbox.active() && !screen.fade.isBlack(); }
    /// Whether a stick game or the war commands have the bottom of the screen, so that no message shows there.
    [[nodiscard]] bool bottomIsTaken(const HudFrame& frame) const;
    /// Whether a <FREEZE> text holds game time still.
    [[nodiscard]] bool freezesGame() const;

    /// The stopwatch, the war commands and the credits answer to the game, which updates them itself.
    void update(const HudFrame& frame, const Pads& pads, Cues& cues);
    void draw(Canvas& canvas, const HudFrame& frame) const;
};

} // namespace stillwell::ui
