#include "ui/hud/split_screen.h"

#include "ui/hud/hud_look.h"

namespace stillwell::ui {
namespace {

bool rectsMeet(const Rect& a, const Rect& b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

} // namespace

bool viewsAreStacked(const Rect& area) {
    return area.width / pixelsPerSpriteUnit.x < area.height / pixelsPerSpriteUnit.y - 1e-4F;
}

Rect viewOf(const Painter& painter, const HudLayout& layout, int port) {
    const Rect window = painter.window();
    if (!layout.splitScreen) {
        return window;
    }
    const Vec2 half = Vec2(window.width, window.height) / 2.0F;
    const auto place = static_cast<float>(port);
    return viewsAreStacked(window.scaledBy(pixelsPerGuiUnit))
               ? Rect{window.x, window.y + half.y * place, window.width, half.y}
               : Rect{window.x + half.x * place, window.y, half.x, window.height};
}

void drawDivider(Canvas& canvas) {
    constexpr SpriteWord link = 368;
    const Painter painter(canvas, "divider", Anchor::Middle);
    const Rect window = painter.window();
    const bool stacked = viewsAreStacked(canvas.area);
    const int links = stacked ? 19 : 15;
    const Vec2 length = stacked ? Vec2(window.width, 0) : Vec2(0, window.height);
    const float size = glm::length(length / guiPerSpriteUnit) / static_cast<float>(links);
    const Vec2 width = guiPerSpriteUnit * 0.016F;
    canvas.list.addUnderlay(DrawQuad::of(Rect::around(canvas.area.centre(), glm::max(length, width) * pixelsPerGuiUnit),
                                         black, nullptr, {}));
    const std::size_t others = canvas.list.items().size();
    for (int i = 0; i < links; ++i) {
        const float along = (static_cast<float>(i) + 0.5F) / static_cast<float>(links) - 0.5F;
        const Rect place = Rect::around(canvas.area.centre() + length * along * pixelsPerGuiUnit,
                                        glm::max(length / static_cast<float>(links), width) * pixelsPerGuiUnit);
        if (std::ranges::none_of(canvas.list.items().first(others),
                                 [&](const DrawItem& item) { return rectsMeet(item.rect, place); })) {
            painter.sprite(link, window.centre() + length * along, {size, spriteGrey, stacked ? pi / 2 : 0});
        }
    }
}

} // namespace stillwell::ui
