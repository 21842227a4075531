#include "ui/hud/stopwatch.h"

#include "ui/hud/hud_look.h"

namespace stillwell::ui {

bool Stopwatch::update(Cues& cues) {
    // The game counts whole milliseconds, and so loses 1 %.
    constexpr Milliseconds perStep = millisecondsAfter(1);
    if (!running) {
        return false;
    }
    const Milliseconds before = time;
    time += std::clamp(target - time, -perStep, perStep);
    if (warns() && time / 1000 != before / 1000) {
        cues.play(cue::tick);
    }
    running = time != target;
    return !running;
}

float Stopwatch::draw(Canvas& canvas, const HudLayout& layout, float drop) const {
    constexpr Color urgent{255, 70, 60};
    if (!shown) {
        return 0;
    }
    const Milliseconds seconds = std::max<Milliseconds>(time, 0) / 1000;
    const Color color = warns() && !blinkedOn(time, 500) ? urgent : white;
    if (layout.armies) {
        drawFormatted(Painter(canvas, "stopwatch", Anchor::Middle), {0.49F, 0.1F},
                      {.color = color, .scale = 2.4F, .align = Align::Centre, .typeface = Typeface::Big}, "{:02}",
                      seconds);
        return 0;
    }
    drawFormatted(Painter(canvas, "stopwatch", Anchor::Right), {1, 0.24F + drop},
                  {.color = color, .scale = 1.2F, .align = Align::Right}, "{}{}{}:{:02}", label, gapAfter(label),
                  seconds / 60, seconds % 60);
    return 0.07F;
}

} // namespace stillwell::ui
