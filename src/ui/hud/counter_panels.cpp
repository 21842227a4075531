#include "ui/hud/counter_panels.h"

#include "ui/hud/hud_look.h"

#include <algorithm>
#include <limits>

namespace stillwell::ui {
namespace {

constexpr float counterPitch = 0.06F;
constexpr Milliseconds labelFlashPeriod = 250;

std::int64_t wholeCount(float value) {
    constexpr float largest = 1e9F;
    return std::isnan(value) ? 0 : static_cast<std::int64_t>(std::clamp(value, -largest, largest));
}

void drawCounterBar(const Painter& painter, const CounterPanel& panel, std::string_view label, float y) {
    constexpr float height = 0.025F;
    constexpr float gap = 0.015F;
    const Rect bar{1 - panel.barWidth, y - height / 2, panel.barWidth, height};
    painter.meter(bar, bounded(panel.shownValue), {{128, 100, 0}, {32, 32, 32}, true});
    painter.text(label, {bar.x - gap, y}, {.align = Align::Right, .fitWidth = bar.x - gap});
}

void drawCounterText(const Painter& painter, const CounterPanel& panel, std::string_view label, float y) {
    fmt::memory_buffer text;
    fmt::format_to(fmt::appender(text), "{}{}{}", label, gapAfter(label), wholeCount(panel.shownValue));
    if (panel.kind == CounterPanel::Kind::Percentage) {
        text.push_back('%');
    } else if (panel.kind == CounterPanel::Kind::OutOfTarget) {
        fmt::format_to(fmt::appender(text), "/{}", wholeCount(panel.shownTarget));
    }
    painter.text({text.data(), text.size()}, {1, y}, {.align = Align::Right, .fitWidth = 1});
}

} // namespace

void CounterPanel::setValue(float value, Milliseconds now, Milliseconds duration) {
    shownValue = value;
    shownTarget = target;
    shownUntil = duration == 0 ? std::numeric_limits<Milliseconds>::max() : now + duration;
}

bool CounterPanel::visible(Milliseconds now) const {
    return now < shownUntil && kind != Kind::Blank && (kind != Kind::OutOfTarget || wholeCount(shownTarget) != 0);
}

std::optional<std::size_t> CounterPanels::take(CounterPanel panel) {
    for (std::size_t index = 0; index < panels.size(); ++index) {
        if (!panels[index]) {
            panels[index] = std::move(panel);
            return index;
        }
    }
    return std::nullopt;
}

CounterPanel* CounterPanels::find(std::int64_t index) {
    return index >= 0 && index < std::ssize(panels) && panels[index] ? &*panels[index] : nullptr;
}

float CounterPanels::draw(Canvas& canvas, Milliseconds now, float top) const {
    const Painter painter(canvas, "counter", Anchor::Right);
    float height = 0;
    for (const auto& panel : panels) {
        if (panel && panel->visible(now)) {
            const bool labelDark = panel->labelFlashes && !blinkedOn(now, labelFlashPeriod);
            const auto drawPanel = panel->kind == CounterPanel::Kind::Bar ? drawCounterBar : drawCounterText;
            drawPanel(painter, *panel, labelDark ? std::string_view() : panel->label, top + height);
            height += counterPitch;
        }
    }
    return height;
}

} // namespace stillwell::ui
