#include "ui/hud/chase.h"

#include "ui/hud/bars.h"
#include "ui/hud/hud_look.h"

namespace stillwell::ui {
namespace {

constexpr SpriteWord chaseTrack = spriteWord(26, 0);
constexpr SpriteWord chaseRunner = spriteWord(26, 4);
constexpr SpriteWord chaseMarker = spriteWord(26, 7);

} // namespace

void ChaseGauge::draw(const Painter& painter) const {
    constexpr Vec2 base{0.8F, 0.25F};
    constexpr float length = 0.23F;
    // The marker may leave the track, as in the game; this only keeps its place a number.
    constexpr float furthest = 100;
    const float share = 1 - (value - minimum) / (maximum - minimum);
    const float along = std::isnan(share) ? 1 : bounded(share, -furthest, furthest);
    painter.sprite(painter.orElse(track, chaseTrack), base, {0.03F});
    painter.sprite(chaseMarker, base + Vec2(length * (along - 0.5F), 0.04F),
                   {0.06F, healthColor(bounded(1 - 2 * std::abs(0.5F - along)))});
    painter.sprite(painter.orElse(endIcon, chaseRunner), base + Vec2(length / 2, 0), {0.06F});
}

void ChaseDial::showFull() {
    showsDial_ = true;
    timeoutSteps_ = 0;
}

void ChaseDial::startTimeout(float seconds, std::string label) {
    constexpr float longest = 1e6F;
    label_ = std::move(label);
    showsDial_ = true;
    rises_ = seconds > 0;
    timeoutSteps_ = std::lround(bounded(std::abs(seconds), stepSeconds, longest) * stepsPerSecond);
    steps_ = 0;
}

void ChaseDial::draw(const Painter& painter) const {
    constexpr Vec2 centre{0.9F, 0.24F};
    constexpr Arc dial{0.064F, 0.012F};
    painter.sprite(chaseRunner, centre, {0.11F, {128, 128, 128}});
    if (showsDial_) {
        const float run = timeoutSteps_ > 0 ? static_cast<float>(steps_) / static_cast<float>(timeoutSteps_) : 0;
        const float value = timeoutSteps_ > 0 && rises_ ? run : 1 - run;
        painter.unlisted().ring(centre, {dial.radius, dial.thickness + 0.006F}, black.withAlpha(200));
        painter.ring(centre, {dial.radius, dial.thickness, 0, 2 * pi * value}, amber);
    }
    const TextLayout& text =
        painter.layOut(label_, {.color = amber, .scale = 0.9F, .align = Align::Centre, .typeface = Typeface::Big});
    // A long label moves left, to stay on the screen.
    painter.text(text, {std::min(centre.x, 1.02F - text.bounds().right()), centre.y + 0.1F});
}

} // namespace stillwell::ui
