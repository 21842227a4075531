#include "ui/hud/stick_game_panel.h"

#include "base/portable_math.h"
#include "ui/hud/hud_look.h"

namespace stillwell::ui {
namespace {

constexpr Vec2 stickDialCentre{-0.165F, 0};
constexpr Arc stickDial{0.058F, 0.012F};
constexpr float stickGameColumn = -0.09F;
constexpr float stickMeterWidth = 0.305F;

struct StickGameWords {
    std::string_view title;
    std::string_view advice;
    bool canFail;
};

/// By kind.
constexpr std::array<StickGameWords, 4> stickGameWords{{
    {"Break the cuffs", "Press them in turn, fast", false},
    {"Mugging", "Hold the stick on the mark", true},
    {"Steal the stereo", "Turn the stick anticlockwise", false},
    {"Tagging", "Follow the mark with the stick", true},
}};

void drawMashButtons(const Painter& painter, Button next) {
    for (const Button button : {L1, R1}) {
        painter.unlisted().text(
            button == L1 ? "<L1>" : "<R1>", stickDialCentre + Vec2(button == L1 ? -0.03F : 0.03F, 0),
            {.scale = button == next ? 1.6F : 1.1F, .align = Align::Centre, .opacity = button == next ? 1 : 0.4F});
    }
}

void drawStickDial(const Painter& painter, const StickGameView& game, Milliseconds now) {
    constexpr SpriteWord knob = 69;
    constexpr SpriteWord turningArrows = spriteWord(99, 2);
    constexpr Milliseconds turnPeriod = 1200;
    const Color color = game.onMark ? itemGreen : amber;
    painter.unlisted().ring(stickDialCentre, stickDial, {70, 70, 76});
    if (game.mark != Vec2(0)) {
        const auto angle = static_cast<float>(portable::atan2(game.mark.x, game.mark.y));
        painter.ring(stickDialCentre,
                     {stickDial.radius, 1.5F * stickDial.thickness, angle - game.tolerance, angle + game.tolerance},
                     color);
    } else {
        const float turned = static_cast<float>(now % turnPeriod) / turnPeriod;
        painter.sprite(turningArrows, stickDialCentre, {0.145F, color, -2 * pi * turned});
    }
    const Vec2 lean = game.stick / std::max(glm::length(game.stick), 1.0F) * Vec2(1, -1);
    painter.sprite(knob, stickDialCentre + lean * 0.036F * guiPerSpriteUnit, {0.04F});
}

void drawStickProgress(const Painter& painter, const StickGameView& game) {
    constexpr Rect meter{stickGameColumn, 0.024F, stickMeterWidth, 0.022F};
    painter.meter(meter, game.progress, {rageGold, {48, 48, 52}});
    for (int stage = 1; stage < game.stages; ++stage) {
        const float x = meter.x + meter.width * static_cast<float>(stage) / static_cast<float>(game.stages);
        painter.unlisted().box({x - 0.001F, meter.y, 0.002F, meter.height}, black);
    }
}

} // namespace

void drawStickGame(const Painter& painter, const StickGameView& game, Milliseconds now) {
    const StickGameWords& words = stickGameWords[static_cast<std::size_t>(game.kind)];
    painter.unlisted().panel(Rect::around({0, 0}, {0.47F, 0.17F}), {8, 8, 12, 190});
    painter.text(words.title, {stickGameColumn, -0.048F}, {.color = amber, .scale = 1.15F, .typeface = Typeface::Big});
    painter.text(words.advice, {stickGameColumn, -0.005F}, {.scale = 0.72F});
    game.kind == StickGameView::Kind::ButtonMash ? drawMashButtons(painter, game.nextButton)
                                                 : drawStickDial(painter, game, now);
    drawStickProgress(painter, game);
    if (words.canFail) {
        painter.meter({stickGameColumn, 0.056F, stickMeterWidth, 0.008F}, game.failure, {{200, 30, 30}, {48, 48, 52}});
    }
}

} // namespace stillwell::ui
