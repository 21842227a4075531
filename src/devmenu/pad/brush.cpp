#include "devmenu/pad/brush.h"

#include "devmenu/pad/line_editor.h"

namespace stillwell::devmenu {
namespace {

constexpr std::string_view partName = "debug";
constexpr Vec2 leastScreenUnits{1080, 1080};
/// How far below the middle of a line its baseline lies, as a share of the line's height.
constexpr float baselineDrop = 0.3F;

} // namespace

Brush::Brush(DrawList& list, Typeface& typeface, const Screen& screen)
    : list_(list), typeface_(typeface), screen_(screen),
      pixelsPerUnit_(std::min(screen.pixels.x / leastScreenUnits.x,
                              std::max(screen.pixels.y - screen.coveredTop, 1.0F) / leastScreenUnits.y)) {}

int Brush::pixelSize(float size) const {
    return std::max(static_cast<int>(std::lround(size * pixelsPerUnit_)), 1);
}

float Brush::advance(char32_t character, float size) const {
    return std::round(typeface_.glyph(character, pixelSize(size)).advance) / pixelsPerUnit_;
}

float Brush::width(std::string_view text, float size) const {
    float sum = 0;
    for (const char32_t character : decoded(text)) {
        sum += advance(character, size);
    }
    return sum;
}

std::u32string Brush::fitted(std::string_view text, float size, float width) const {
    constexpr float slack = 0.01F;
    std::u32string characters = decoded(text);
    const float ellipsis = advance(U'…', size);
    std::size_t beforeEllipsis = 0;
    float used = 0;
    for (const char32_t character : characters) {
        used += advance(character, size);
        if (used > width + slack) {
            return characters.substr(0, beforeEllipsis) + (width >= ellipsis ? U"…" : U"");
        }
        beforeEllipsis += used + ellipsis <= width ? 1 : 0;
    }
    return characters;
}

Lines Brush::wrapped(std::string_view text, float size, float width, std::size_t mostLines) const {
    const std::u32string characters = decoded(text);
    std::u32string_view rest = characters;
    Lines lines;
    while (!rest.empty()) {
        std::size_t fit = 0;
        for (float used = 0; fit < rest.size() && rest[fit] != '\n' && (used += advance(rest[fit], size)) <= width;) {
            ++fit;
        }
        const bool last = fit == rest.size() || lines.size() + 1 == mostLines;
        const std::size_t gap = last ? rest.size() : rest.find_last_of(U" \n", fit);
        const bool midWord = gap == std::u32string_view::npos || gap == 0;
        const std::size_t end = midWord ? std::max<std::size_t>(fit, 1) : gap;
        lines.push_back(encoded(rest.substr(0, end)));
        rest.remove_prefix(std::min(end + (midWord ? 0 : 1), rest.size()));
    }
    return lines;
}

Rect Brush::snapped(const Rect& units) const {
    const Vec2 low = glm::round(Vec2(units.x, units.y) * pixelsPerUnit_);
    const Vec2 high = glm::round(Vec2(units.right(), units.bottom()) * pixelsPerUnit_);
    return {low.x, low.y, std::max(high.x - low.x, 1.0F), std::max(high.y - low.y, 1.0F)};
}

Rect Brush::toArea(const Rect& pixels) const {
    const Rect& area = screen_.area;
    return pixels.movedBy({0, screen_.coveredTop})
        .scaledBy(Vec2(area.width, area.height) / screen_.pixels)
        .movedBy({area.x, area.y});
}

void Brush::box(const Rect& rect, Color color) const {
    const Rect placed = toArea(snapped(rect));
    list_.addRect(placed, color);
    list_.addItem(partName, DrawItem::Kind::Quad, placed, color);
}

float Brush::text(std::string_view text, const Rect& rect, const Lettering& lettering) const {
    const int size = pixelSize(lettering.size);
    const Vec2 start = glm::round(Vec2(rect.x, rect.centre().y + lettering.size * baselineDrop) * pixelsPerUnit_);
    Vec2 pen = start;
    for (const char32_t character : fitted(text, lettering.size, rect.width)) {
        const Typeface::Glyph glyph = typeface_.glyph(character, size);
        if (character > ' ') {
            list_.addRect(toArea(glyph.box.movedBy(pen)), lettering.color, glyph.texture, glyph.uv);
        }
        pen.x += std::round(glyph.advance);
    }
    const float width = (pen.x - start.x) / pixelsPerUnit_;
    if (width > 0) {
        const Rect line{rect.x, rect.centre().y - lettering.size / 2, width, lettering.size};
        list_.addItem(partName, DrawItem::Kind::Text, toArea(snapped(line)), lettering.color, text);
    }
    return width;
}

float Brush::textAtRight(std::string_view text, const Rect& rect, const Lettering& lettering) const {
    const float room = width(encoded(fitted(text, lettering.size, rect.width)), lettering.size);
    return this->text(text, {rect.right() - room, rect.y, room + 0.5F, rect.height}, lettering);
}

void Brush::plot(const Channel& channel, const Rect& rect, Color color) const {
    constexpr float thickness = 2;
    const Channel::Range range = channel.range();
    const auto yOf = [&](float sample) {
        return rect.y + (rect.height - thickness) * (range.high - sample) / (range.high - range.low);
    };
    const float column = rect.width / Channel::capacity;
    const auto addColumn = [&](std::size_t index, float from, float to, Color shade) {
        const Rect span{rect.x + column * static_cast<float>(index), std::min(from, to), column,
                        std::abs(to - from) + thickness};
        list_.addRect(toArea(snapped(span)), shade);
    };
    for (std::size_t index = 0; index < Channel::capacity; ++index) {
        const float y = yOf(channel[index]);
        addColumn(index, y, yOf(0), color.faded(0.16F));
        addColumn(index, y, yOf(channel[std::max<std::size_t>(index, 1) - 1]), color);
    }
}

} // namespace stillwell::devmenu
