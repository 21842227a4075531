#include "ui/menus/widgets/list.h"

namespace stillwell::ui {

bool ListCursor::move(int by, std::size_t count, int visible, Cues& cues) {
    if (by == 0 || index + by < 0 || index + by >= static_cast<int>(count)) {
        return false;
    }
    index += by;
    top = std::clamp(top, index - visible + 1, index);
    cues.play(menu_cue::move);
    return true;
}

Color ListCursor::drawPlate(const Page& page, const Rect& rect, bool selected, bool focused) {
    page.box(rect, !selected ? ink::plate : focused ? ink::red : ink::rule);
    return selected ? ink::bright : focused ? ink::plain : ink::dim;
}

void ListCursor::drawScrollMarks(const Page& page, std::size_t count, const ListLayout& layout) const {
    constexpr float size = 0.02F;
    constexpr float gap = 0.016F;
    const Rect& first = layout.firstRow;
    if (top > 0) {
        page.sprite(menu_sprite::arrow, {first.centre().x, first.y - gap}, size, ink::plain, -pi / 2);
    }
    if (top + layout.visible < static_cast<int>(count)) {
        const float bottom = first.bottom() + layout.pitch * static_cast<float>(layout.visible - 1);
        page.sprite(menu_sprite::arrow, {first.centre().x, bottom + gap}, size, ink::plain, pi / 2);
    }
}

void drawRowTitle(const Page& page, std::string_view text, const Rect& row, Color color, float indent) {
    page.label(text, {row.x + indent, row.centre().y},
               {.color = color, .scale = 0.92F, .width = row.width - indent - 0.015F, .big = true});
}

} // namespace stillwell::ui
