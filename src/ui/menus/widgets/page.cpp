#include "ui/menus/widgets/page.h"

#include "ui/menus/widgets/menu_input.h"

namespace stillwell::ui {

Page::Page(Canvas& canvas, Anchor anchor, std::string_view part) : painter_(canvas, part, anchor) {}

Page Page::faded(float opacity) const {
    return Page(painter_.faded(opacity));
}

TextStyle Page::styleOf(const Lettering& lettering) {
    return {.color = lettering.color,
            .scale = lettering.scale,
            .align = lettering.align,
            .typeface = lettering.big ? Typeface::Big : Typeface::Small,
            .markup = lettering.markup};
}

float Page::widthOf(std::string_view text, const Lettering& lettering) const {
    return painter_.layOut(text, styleOf(lettering)).bounds().width;
}

float Page::label(std::string_view text, Vec2 at, const Lettering& lettering) const {
    TextStyle style = styleOf(lettering);
    const float width = widthOf(text, lettering);
    if (width > lettering.width) {
        style.scale *= lettering.width / width;
    }
    painter_.text(text, at, style);
    return std::min(width, lettering.width);
}

float Page::paragraph(std::string_view text, const Rect& box, const Lettering& lettering) const {
    constexpr int mostTries = 12;
    constexpr float shrinking = 0.88F;
    TextStyle style = styleOf(lettering);
    style.wrapWidth = box.width;
    for (int i = 0; i < mostTries && painter_.layOut(text, style).bounds().height > box.height; ++i) {
        style.scale *= shrinking;
    }
    const TextLayout& layout = painter_.layOut(text, style);
    painter_.text(layout, {box.x + box.width * static_cast<float>(style.align) / 2, box.y - layout.bounds().y});
    return layout.bounds().height;
}

void Page::box(const Rect& rect, Color color) const {
    painter_.box(rect, color);
}

void Page::quad(const std::array<Vec2, 4>& corners, const std::array<Color, 4>& colors) const {
    const ArtLayer& blank = painter_.setting().artwork->blank();
    DrawQuad drawn = DrawQuad::of({}, white, blank.texture, blank.uv);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        drawn.corners[i].position = corners[i];
        drawn.corners[i].color = colors[i];
    }
    painter_.quad(drawn);
}

void Page::wash(const Rect& rect, Color left, Color right) const {
    quad({{{rect.x, rect.y}, {rect.right(), rect.y}, {rect.right(), rect.bottom()}, {rect.x, rect.bottom()}}},
         {left, right, right, left});
}

void Page::fall(const Rect& rect, Color top, Color bottom) const {
    quad({{{rect.x, rect.y}, {rect.x, rect.bottom()}, {rect.right(), rect.bottom()}, {rect.right(), rect.y}}},
         {top, bottom, bottom, top});
}

void Page::line(Vec2 from, Vec2 to, float thickness, Color color) const {
    if (from == to) {
        return;
    }
    // The list's quads have hard edges, so a slanted one gets a fringe that fades.
    constexpr float fringe = 0.0016F;
    const Vec2 along = glm::normalize((to - from) / guiPerSpriteUnit);
    const Vec2 side = Vec2(-along.y, along.x) * guiPerSpriteUnit;
    const Vec2 inner = side * std::max(thickness - fringe, 0.0F) / 2.0F;
    const Vec2 outer = inner + side * fringe;
    const Color clear = color.withAlpha(0);
    quad({from - inner, to - inner, to + inner, from + inner}, {color, color, color, color});
    for (const float sign : {-1.0F, 1.0F}) {
        quad({from + sign * inner, to + sign * inner, to + sign * outer, from + sign * outer},
             {color, color, clear, clear});
    }
}

void Page::sprite(SpriteWord word, Vec2 centre, float size, Color color, float angle) const {
    painter_.sprite(word, centre, {.size = size, .color = color, .angle = angle});
}

void Page::backdrop(Milliseconds age) const {
    constexpr std::array<Color, 3> tints{{{150, 50, 50}, {50, 150, 50}, {50, 50, 150}}};
    constexpr Milliseconds leg = 5000;
    const Color tint = mix(tints[age / leg % 3], tints[(age / leg + 1) % 3], progressOf(age % leg, 0, leg));
    cover(ink::night.withAlpha(230));
    const Rect all = window();
    fall({all.x, 0.3F, all.width, all.bottom() - 0.3F}, tint.withAlpha(0), tint.withAlpha(52));
}

void Page::band(float top, float bottom) const {
    constexpr float edge = 0.003F;
    const Rect all = window();
    box({all.x, top, all.width, bottom - top}, ink::night.withAlpha(205));
    for (const float y : {top - edge, bottom}) {
        wash({all.x, y, all.width / 2, edge}, ink::red.withAlpha(0), ink::red);
        wash({all.centre().x, y, all.width / 2, edge}, ink::red, ink::red.withAlpha(0));
    }
}

void Page::header(std::string_view title, std::string_view aside) const {
    constexpr float asideRoom = 0.3F;
    label(title, {0, 0.06F}, {.color = ink::bright, .scale = 2, .width = 0.97F - asideRoom, .big = true});
    label(aside, {1, 0.075F}, {.align = Align::Right, .width = asideRoom});
    box({0, 0.118F, 1, 0.0025F}, ink::rule);
    box({0, 0.115F, 0.12F, 0.008F}, ink::red);
}

void Page::heading(std::string_view text, Vec2 at, float scale, Color color) const {
    label(text, at, {.color = color, .scale = scale, .align = Align::Centre, .big = true});
}

void Page::usage(std::string_view text, float y, Align align) const {
    label(text, {static_cast<float>(align) / 2, y}, {.scale = 0.85F, .align = align});
}

void Page::fact(std::string_view name, std::string_view value, const Rect& row, Color color) const {
    const float y = row.centre().y;
    const float taken = label(name, {row.x, y}, {.width = row.width * 0.55F});
    label(value, {row.right(), y}, {.color = color, .align = Align::Right, .width = row.width - taken - 0.02F});
    box({row.x, row.bottom(), row.width, 0.0025F}, ink::rule.faded(0.5F));
}

void Page::meter(const Rect& rect, float share, Color color) const {
    box(rect, ink::rule);
    box({rect.x, rect.y, rect.width * std::clamp(share, 0.0F, 1.0F), rect.height}, color);
}

void Page::badge(std::string_view text, Vec2 centre, float size, Color color) const {
    sprite(menu_sprite::disc, centre, size, color);
    label(text, centre, {.color = white, .scale = size * 16, .align = Align::Centre, .width = size / 2, .big = true});
}

void Page::arrows(Vec2 centre, float apart, Color color) const {
    constexpr float size = 0.022F;
    sprite(menu_sprite::arrow, centre - Vec2(apart / 2, 0), size, color, pi);
    sprite(menu_sprite::arrow, centre + Vec2(apart / 2, 0), size, color);
}

Color lineColor(int line) {
    constexpr std::array<Color, 4> colors{{{226, 112, 28}, {36, 150, 78}, {52, 104, 214}, {150, 100, 58}}};
    return line >= 1 && line <= std::ssize(colors) ? colors[line - 1] : Color{104, 104, 114};
}

} // namespace stillwell::ui
