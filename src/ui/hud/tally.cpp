#include "ui/hud/tally.h"

#include "ui/hud/hud_look.h"

namespace stillwell::ui {
namespace {

/// Thin strokes in the game's own red and blue are lost at night.
Color tallyHighlight(Color color) {
    return mix(legible(color), white, 0.3F);
}

void drawTallyMarks(const Painter& painter, int count, Vec2 first, float size, Color color) {
    constexpr SpriteWord stroke = 366;
    constexpr SpriteWord crossbar = 367;
    constexpr std::array offsets{0.0F, 0.015F, 0.03F, 0.045F, 0.02F, 0.07F, 0.085F, 0.1F, 0.115F};
    constexpr int fifth = 4;
    constexpr float slant = 3.3F;
    constexpr float crossbarShare = 0.425F;
    for (int mark = 0; mark < std::min<int>(count, offsets.size()); ++mark) {
        const SpriteWord sprite = mark == fifth ? crossbar : stroke;
        const Vec2 at = first + Vec2(offsets[mark], 0);
        const float height = mark == fifth ? size * crossbarShare : size;
        painter.sprite(sprite, at, {height, color, slant});
        painter.unlisted().sprite(sprite, at, {height, tallyHighlight(color).withAlpha(190), slant});
    }
}

} // namespace

void Tally::drawForPlayer(const Painter& painter, Vec2 first, Color color) const {
    if (gang) {
        drawTallyMarks(painter, count, first, 0.04F, color);
    }
}

void Tally::drawShared(const Painter& painter) const {
    constexpr SpriteWord fist = 21;
    constexpr float row = 0.944F;
    constexpr float size = 0.048F;
    if (gang) {
        painter.unlisted().sprite(fist, {0.06F, row}, {size, tallyHighlight(itemBlue)});
        drawTallyMarks(painter, count, {0.125F, row}, size, itemBlue);
    }
}

} // namespace stillwell::ui
