#include "ui/hud/screen_effects.h"

#include "ui/painter.h"

namespace stillwell::ui {

void Ramp::start(float from, float to, float seconds) {
    constexpr float longest = 1e6F;
    stepsLeft_ = seconds > 0 ? static_cast<int>(std::lround(std::min(seconds, longest) * stepsPerSecond)) : 0;
    perStep_ = moving() ? (to - from) / static_cast<float>(stepsLeft_) : 0;
    to_ = to;
}

void Fade::in(float seconds) {
    level_.start(1, 0, seconds);
}

void Fade::out(float seconds) {
    constexpr float lead = 0.2F;
    level_.start(level(), 1, seconds > lead ? seconds - lead : seconds);
}

void Fade::draw(Canvas& canvas) const {
    const Painter painter(canvas, "fade", Anchor::Middle);
    painter.box(painter.window(), black.faded(level()));
}

void Letterbox::move(bool in, float seconds) {
    // Bars that are out already take no time to leave.
    share_.start(share_.value(), in ? 1 : 0, in || share_.value() > 0 ? seconds : 0);
}

void Letterbox::draw(Canvas& canvas) const {
    // Of the window's height. Between the bars, a 4:3 picture is 16:9.
    constexpr float barShare = 0.125F;
    const Painter painter(canvas, "letterbox", Anchor::Middle);
    const Rect window = painter.window();
    const float height = window.height * barShare * share_.value();
    painter.box({window.x, window.y, window.width, height}, black);
    painter.box({window.x, window.bottom() - height, window.width, height}, black);
}

void ScreenEffects::update() {
    fade.update();
    letterbox.update();
}

void ScreenEffects::draw(Canvas& canvas) const {
    letterbox.draw(canvas);
    fade.draw(canvas);
}

} // namespace stillwell::ui
