#include "ui/hud/bars.h"

#include "ui/hud/hud_look.h"
#include "ui/hud/split_screen.h"

namespace stillwell::ui {
namespace {

constexpr float barHeight = 0.025F;
constexpr float barPitch = 0.07F;

void drawBarMeter(const Painter& painter, const Bar& bar, float left, float y, bool fillsLeftward) {
    painter.meter({left, y - barHeight / 2, bar.width, barHeight}, bar.fill,
                  {bar.colorFollowsFill ? healthColor(bar.fill) : bar.color, {64, 64, 64}, fillsLeftward});
}

void drawTopBar(Canvas& canvas, const Bar& bar, const HudLayout& layout) {
    constexpr SpriteWord heart = spriteWord(522, 0);
    // Armies has its timer there.
    const float y = layout.armies ? 0.2F : 0.1F;
    const Painter painter(canvas, "bar", Anchor::Middle);
    drawBarMeter(painter, bar, 0.5F - bar.width / 2, y, false);
    painter.sprite(heart, {0.5F, y - 0.047F}, {0.06F, rageRed});
}

void drawSideBar(Canvas& canvas, const Bar& bar, bool left, float drop) {
    constexpr float firstRow = 0.26F;
    constexpr float labelRise = 0.035F;
    const float edge = left ? -0.015F : 1;
    const Painter painter(canvas, "bar", left ? Anchor::Left : Anchor::Right);
    drawBarMeter(painter, bar, left ? edge : edge - bar.width, firstRow + drop, !left);
    painter.text(bar.label, {edge, firstRow + drop - labelRise},
                 {.align = left ? Align::Left : Align::Right, .fitWidth = 0.48F});
}

} // namespace

Bar Bar::atTheTop() {
    return {.place = Place::Top, .color = {200, 30, 30}, .width = 0.17F};
}

Bar Bar::forHealth(std::string label) {
    return {.label = std::move(label), .colorFollowsFill = true};
}

Bar Bar::labelled(std::string label, Place place) {
    return {place, std::move(label), rageGold};
}

void Bars::draw(Canvas& canvas, const HudLayout& layout, Drops& drops) const {
    const auto inRightColumn = [](const std::optional<Bar>& bar) {
        return bar && !bar->hidden && bar->place == Bar::Place::Right;
    };
    // With two views side by side, the later half go to the left.
    const auto count = std::ranges::count_if(slots, inRightColumn);
    auto roomOnTheRight = layout.splitScreen && !viewsAreStacked(canvas.area) ? (count + 1) / 2 : count;
    for (const auto& bar : slots) {
        if (!bar || bar->hidden) {
            continue;
        }
        if (bar->place == Bar::Place::Top) {
            drawTopBar(canvas, *bar, layout);
            continue;
        }
        const bool left = !inRightColumn(bar) || roomOnTheRight-- <= 0 || drops.right + barPitch > Drops::columnLength;
        float& drop = left ? drops.left : drops.right;
        drawSideBar(canvas, *bar, left, drop);
        drop += barPitch;
    }
}

Color healthColor(float share) {
    return mix({255, 16, 16}, healthGreen, share);
}

} // namespace stillwell::ui
