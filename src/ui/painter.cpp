#include "ui/painter.h"

#include "base/portable_math.h"

namespace stillwell::ui {
namespace {

constexpr Vec2 shadowOffset{0.0025F, 0.004F};
constexpr Color shadowColor = black.withAlpha(128);

float anchorShift(const Rect& area, Anchor anchor) {
    return anchor == Anchor::Left ? area.x : anchor == Anchor::Right ? area.right() - logicalScreen.width : 0;
}

Color colorOf(const TextCell& cell, const TextStyle& style) {
    return cell.color.faded(style.opacity * (cell.onLastLine ? style.lastLineOpacity : 1));
}

} // namespace

Painter::Painter(Canvas& canvas, std::string_view part, Anchor anchor)
    : canvas_(canvas), part_(part), origin_(guiOrigin + Vec2(anchorShift(canvas.area, anchor), 0)) {}

const TextLayout& Painter::layOut(std::string_view text, const TextStyle& style) const {
    canvas_.scratch.set(text, style, canvas_.setting);
    return canvas_.scratch;
}

void Painter::text(std::string_view text, Vec2 position, const TextStyle& style) const {
    this->text(layOut(text, style), position);
}

void Painter::text(const TextLayout& layout, Vec2 position) const {
    const TextStyle& style = layout.style();
    // Backings and shadows come first, so that none falls on the letter before it.
    for (const TextCell& cell : layout.cells()) {
        const Color shade = shadowColor * colorOf(cell, style);
        if (cell.backed && cell.kind != TextCell::Kind::Break) {
            const float height = linePitch * cell.scale;
            fill(toPixels(Rect{0, -height / 2, cell.advance, height}.movedBy(position + cell.pen)), shade);
        }
        if (style.shadow && cell.kind == TextCell::Kind::Letter) {
            drawCell(cell, position + cell.pen + shadowOffset * std::min(cell.scale, 1.0F), shade);
        }
    }

    std::optional<Color> letterColor;
    bool anyDrawn = false;
    for (const TextCell& cell : layout.cells()) {
        const Color color = colorOf(cell, style);
        drawCell(cell, position + cell.pen, color);
        anyDrawn = anyDrawn || (color.a > 0 && cell.kind != TextCell::Kind::Break);
        if (!letterColor && cell.kind == TextCell::Kind::Letter) {
            letterColor = color;
        }
    }
    if (anyDrawn) {
        const auto plain = layout.plain().substr(0, style.lastLineOpacity > 0 ? std::string_view::npos : layout.plain().rfind('\n'));
        canvas_.list.addItem(part_, DrawItem::Kind::Text, toPixels(layout.bounds().movedBy(position)),
                             letterColor.value_or(style.color.faded(style.opacity)), plain);
    }
}

void Painter::drawCell(const TextCell& cell, Vec2 pen, Color color) const {
    constexpr Color keyCap{222, 222, 226};
    constexpr Color keyEdge{110, 110, 118};
    constexpr Color keyLetter{24, 24, 28};
    const Vec2 size = fontCell * pixelsPerGuiUnit * cell.scale;
    if (cell.glyph != nullptr) {
        place(cell.glyph->picture, toPixels(pen), size, cell.kind == TextCell::Kind::KeyLetter ? keyLetter.withAlpha(color.a) : color);
    } else if (cell.icon != nullptr) {
        // Icons keep their own colours, and are a little smaller than the cell so that those on two lines never touch.
        const Vec2 centre = toPixels(pen + Vec2(cell.advance / 2, 0));
        for (const ArtLayer& layer : cell.icon->layers) {
            place(layer, centre, pixelsPerSpriteUnit * fontCell.y * cell.scale * 0.88F, white.withAlpha(color.a));
        }
    } else if (cell.kind == TextCell::Kind::KeyCap) {
        const float height = 0.7F * fontCell.y * cell.scale;
        const Rect cap = Rect{0, -height / 2, cell.width, height}.movedBy(pen);
        fill(toPixels(cap), keyCap.withAlpha(color.a));
        fill(toPixels(Rect{cap.x, cap.bottom(), cap.width, height / 10}), keyEdge.withAlpha(color.a));
    }
}

void Painter::sprite(SpriteWord word, Vec2 centre, const SpriteStyle& style) const {
    const Sprite* sprite = canvas_.setting.artwork->sprite(word);
    if (sprite == nullptr || style.color.a == 0) {
        return;
    }
    const Vec2 at = toPixels(centre);
    const Vec2 scale = pixelsPerSpriteUnit * style.size;
    const Vec2 across = style.angle == 0 ? Vec2(1, 0) : Vec2(portable::cos(style.angle), portable::sin(style.angle));
    const Vec2 down{-across.y, across.x};
    for (const ArtLayer& layer : sprite->layers) {
        DrawQuad quad = DrawQuad::of(layer.box, layer.color * style.color, layer.texture, layer.uv);
        for (DrawVertex& corner : quad.corners) {
            corner.position = at + (across * corner.position.x + down * corner.position.y) * scale;
        }
        canvas_.list.addQuad(quad);
    }
    const Vec2 size = scale * Vec2(sprite->texels.x / sprite->texels.y, 1);
    canvas_.list.addItem(part_, DrawItem::Kind::Sprite, Rect::around(at, size), style.color);
}

void Painter::box(const Rect& rect, Color color) const {
    if (color.a > 0 && rect.width > 0 && rect.height > 0) {
        fill(toPixels(rect), color);
        canvas_.list.addItem(part_, DrawItem::Kind::Quad, toPixels(rect), color);
    }
}

void Painter::meter(const Rect& rect, float fraction, const MeterStyle& style) const {
    // The fill lies between the middles of the two end caps.
    const float cap = std::min(rect.height / 4, rect.width);
    const float length = fraction * (rect.width - cap);
    box(rect, style.background);
    box({style.fillsLeftward ? rect.right() - cap / 2 - length : rect.x + cap / 2, rect.y, length, rect.height}, style.fill);
}

void Painter::fill(const Rect& pixels, Color color) const {
    const ArtLayer& blank = canvas_.setting.artwork->blank();
    canvas_.list.addRect(pixels, color, blank.texture, blank.uv);
}

void Painter::place(const ArtLayer& layer, Vec2 at, Vec2 scale, Color tint) const {
    if (layer.texture != nullptr && tint.a > 0) {
        canvas_.list.addRect(layer.box.scaledBy(scale).movedBy(at), layer.color * tint, layer.texture, layer.uv);
    }
}

} // namespace stillwell::ui
