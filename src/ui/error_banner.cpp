#include "ui/error_banner.h"

#include "ui/painter.h"

namespace stillwell::ui {

void drawErrorBanner(Canvas& canvas, std::string_view message) {
    constexpr std::size_t longestShown = 400;
    constexpr float margin = 0.03F;
    constexpr float edge = 0.006F;
    constexpr Color alarm{255, 96, 84};
    if (message.empty()) {
        return;
    }
    const Painter painter(canvas, "error", Anchor::Middle);
    const Rect window = painter.window();
    const TextStyle style{
        .color = white, .scale = 0.7F, .wrapWidth = window.width - 2 * margin, .shadow = false, .markup = false};
    // The traceback on the further lines is left to the log.
    const std::string_view cause = message.substr(0, std::min(message.find('\n'), longestShown));
    const Vec2 heading{window.x + margin, window.y + margin + edge};
    const Vec2 body = heading + Vec2(0, linePitch);
    const float bottom = body.y + painter.layOut(cause, style).bounds().bottom() + margin / 2;

    painter.box({window.x, window.y, window.width, bottom - window.y}, Color{28, 8, 10, 235});
    painter.unlisted().box({window.x, bottom, window.width, edge}, alarm);
    painter.text("Not reloaded: the last good version is still running", heading,
                 {.color = alarm, .scale = 0.7F, .shadow = false});
    painter.text(cause, body, style);
}

} // namespace stillwell::ui
