#pragma once

#include "base/pad.h"
#include "ui/hud/announcements.h"
#include "ui/hud/counter_panels.h"
#include "ui/hud/hint_box.h"
#include "ui/hud/objective_messages.h"
#include "ui/hud/screen_effects.h"

namespace stillwell::ui {

/// A line of the objectives checklist.
struct Objective {
    std::string text;
    bool done = false;
    STILLWELL_FIELDS(text, done)
};

/// Every part of the HUD, and the rules by which one hides another. A level starts with a new one.
struct Hud {
    bool shown = false; ///< A hidden HUD still updates.
    HudPalette palette;
    std::array<Objective, 3> objectives; ///< By ObjectiveSlot.
    ObjectiveMessages objectiveMessages;
    Announcements announcements;
    HintBox hints;
    CounterPanels counters;
    ScreenEffects screen;
    STILLWELL_FIELDS(shown, palette, objectives, objectiveMessages, announcements, hints, counters, screen)

    void hide() { shown = false; }
    void restore() { shown = true; }

    Objective& objective(ObjectiveSlot slot) { return objectives[static_cast<std::size_t>(slot)]; }
    /// Whether a <FREEZE> text holds game time still.
    [[nodiscard]] bool freezesGame() const;

    void update(const Pads& pads, Cues& cues);
    void draw(Canvas& canvas, const HudLayout& layout, Milliseconds now) const;
};

} // namespace stillwell::ui
