#pragma once

#include "ui/cues.h"
#include "ui/hud/hud_frame.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// The one timer that scripts share. It runs up or down to its target, shown or not.
struct Stopwatch {
    Milliseconds time = 0;
    Milliseconds target = 0;
    bool running = false;
    bool shown = false;
    std::string label;
    Milliseconds warning = 0; ///< This near its target, it turns red and ticks.
    STILLWELL_FIELDS(time, target, running, shown, label, warning)

    /// True when it reaches its target, and stops.
    bool update(Cues& cues);
    /// Returns the height that it takes from the right column, in GUI units.
    float draw(Canvas& canvas, const HudLayout& layout, float drop) const;

private:
    [[nodiscard]] bool warns() const { return shown && running && std::abs(target - time) <= warning; }
};

} // namespace stillwell::ui
