#include "ui/hud/hud.h"

namespace stillwell::ui {

bool Hud::freezesGame() const {
    return hints.freezesGame() || announcements.freezesGame() || objectiveMessages.freezesGame();
}

void Hud::update(const Pads& pads, Cues& cues) {
    TextTick tick{shown, freezesGame(), pads[0].released(Cross) || pads[1].released(Cross)};
    // The bottom left shows one thing: an announcement, else an objective, else a hint.
    announcements.update(tick, cues);
    tick.visible = tick.visible && !announcements.showsBuiltIn();
    objectiveMessages.update(tick, cues);
    tick.visible = tick.visible && !objectiveMessages.showing();
    hints.update(tick, cues);
}

void Hud::draw(Canvas& canvas, const HudLayout& layout, Milliseconds now) const {
    constexpr float rightColumnTop = 0.24F;
    if (shown) {
        counters.draw(canvas, now, rightColumnTop);
        announcements.drawBuiltIn(canvas, layout);
    }
    announcements.drawCentred(canvas, shown);
    if (shown && !announcements.showsBuiltIn()) {
        objectiveMessages.showing() ? objectiveMessages.draw(canvas, layout) : hints.draw(canvas, layout);
    }
    screen.draw(canvas);
}

} // namespace stillwell::ui
