#include "ui/painter.h"

#include "base/portable_math.h"

namespace stillwell::ui {
namespace {

/// Ours whatever the artwork: a panel's corners are cut from it.
constexpr SpriteWord discSprite = spriteWord(100, 0);

float anchorShift(const Canvas& canvas, Anchor anchor) {
    constexpr float marginAt16By9 = logicalScreen.width / 6;
    const float margin = canvas.within16By9 ? std::min(-canvas.area.x, marginAt16By9) : -canvas.area.x;
    return anchor == Anchor::Left ? -margin : anchor == Anchor::Right ? margin : 0;
}

/// Where x points once it is turned clockwise by `angle`.
Vec2 turnedAxis(float angle) {
    return angle == 0 ? Vec2(1, 0) : Vec2(portable::cos(angle), portable::sin(angle));
}

Vec2 turnedBy(Vec2 point, Vec2 axis) {
    return axis * point.x + Vec2(-axis.y, axis.x) * point.y;
}

} // namespace

Painter::Painter(Canvas& canvas, std::string_view part, Anchor anchor)
    : canvas_(canvas), part_(part), origin_(guiOrigin + Vec2(anchorShift(canvas, anchor), 0)),
      opacity_(std::ranges::count(canvas.hiddenParts, part) > 0 ? 0 : 1) {}

Painter Painter::movedBy(Vec2 offset) const {
    Painter moved = *this;
    moved.origin_ = toPixels(offset);
    return moved;
}

Painter Painter::faded(float opacity) const {
    Painter fainter = *this;
    fainter.opacity_ *= opacity;
    return fainter;
}

Painter Painter::unlisted() const {
    Painter quiet = *this;
    quiet.listed_ = false;
    return quiet;
}

const TextLayout& Painter::layOut(std::string_view text, const TextStyle& style) const {
    const TextLayout& layout = canvas_.texts.layOut(text, style, canvas_.setting);
    if (style.fitWidth <= 0 || layout.bounds().width <= style.fitWidth) {
        return layout;
    }
    TextStyle smaller = style;
    smaller.scale *= style.fitWidth / layout.bounds().width;
    return canvas_.texts.layOut(text, smaller, canvas_.setting);
}

void Painter::text(std::string_view text, Vec2 position, const TextStyle& style) const {
    this->text(layOut(text, style), position);
}

void Painter::text(const TextLayout& layout, Vec2 position) const {
    const TextStyle& style = layout.style();
    TextPicture& picture = canvas_.texts.pictureOf(layout);
    picture.make(layout, {toPixels(position), style.opacity * opacity_, style.lastLineOpacity},
                 *canvas_.setting.artwork);
    canvas_.list.addQuads(picture.quads());
    if (listed_ && !picture.quads().empty()) {
        const std::string_view plain = layout.plain();
        canvas_.list.addItem(part_, DrawItem::Kind::Text, toPixels(layout.bounds().movedBy(position)), picture.color(),
                             style.lastLineOpacity > 0 ? plain : plain.substr(0, plain.rfind('\n')));
    }
}

void Painter::sprite(SpriteWord word, Vec2 centre, const SpriteStyle& style) const {
    const Sprite* sprite = shows(style.color) ? find(word) : nullptr;
    if (sprite == nullptr) {
        return;
    }
    const Vec2 at = toPixels(centre);
    const Vec2 scale = pixelsPerSpriteUnit * style.size;
    const Vec2 axis = turnedAxis(style.angle);
    const Color tint = style.color.faded(opacity_);
    for (const ArtLayer& layer : sprite->layers) {
        DrawQuad shape = DrawQuad::of(layer.box, layer.color * tint, layer.texture, layer.uv);
        for (DrawVertex& corner : shape.corners) {
            corner.position = at + turnedBy(corner.position, axis) * scale;
        }
        canvas_.list.addQuad(shape);
    }
    const Vec2 size = guiPerSpriteUnit * style.size * Vec2(sprite->texels.x / sprite->texels.y, 1);
    list(DrawItem::Kind::Sprite, Rect::around(centre, size), style.color);
}

void Painter::box(const Rect& rect, Color color) const {
    shadedBox(rect, {color, color, color, color}, color);
}

void Painter::gradient(const Rect& rect, Color left, Color right) const {
    shadedBox(rect, {left, right, right, left}, left.a >= right.a ? left : right);
}

void Painter::panel(const Rect& rect, Color color) const {
    constexpr float widestCorner = 0.02F; // sprite units across the disc that is cut into the corners
    if (!shows(color) || rect.width <= 0 || rect.height <= 0) {
        return;
    }
    const ArtLayer& disc = find(discSprite)->layers.front();
    const Vec2 diameter = glm::min(guiPerSpriteUnit * widestCorner, Vec2(rect.width, rect.height));
    const Vec2 reach = diameter * disc.box.width / 2.0F;
    const Vec2 low = Vec2(rect.x, rect.y) + diameter / 2.0F;
    const Vec2 high = Vec2(rect.right(), rect.bottom()) - diameter / 2.0F;
    const std::array<Vec2, 4> lines{low - reach, low, high, high + reach};
    const std::array<Vec2, 4> uvs{Vec2(disc.uv.x, disc.uv.y), disc.uv.centre(), disc.uv.centre(),
                                  Vec2(disc.uv.right(), disc.uv.bottom())};
    const auto corner = [&](int x, int y) { return DrawVertex{{lines[x].x, lines[y].y}, {uvs[x].x, uvs[y].y}, color}; };
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            quad({{corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)}, disc.texture});
        }
    }
    list(DrawItem::Kind::Quad, rect, color);
}

void Painter::ring(Vec2 centre, const Arc& arc, Color color) const {
    constexpr float piecesInARadian = 8;
    const int pieces = static_cast<int>(std::ceil((arc.to - arc.from) * piecesInARadian));
    if (!shows(color) || pieces <= 0) {
        return;
    }
    const ArtLayer& band = canvas_.setting.artwork->band();
    const auto corner = [&](Vec2 outward, float across, float v) {
        const float radius = std::max(arc.radius + across * arc.thickness, 0.0F);
        return DrawVertex{centre + outward * radius * guiPerSpriteUnit, {band.uv.centre().x, v}, color};
    };
    const Vec2 turn = turnedAxis((arc.to - arc.from) / static_cast<float>(pieces));
    Vec2 from = turnedBy({0, -1}, turnedAxis(arc.from));
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 to = turnedBy(from, turn);
        quad({{corner(from, band.box.y, band.uv.y), corner(to, band.box.y, band.uv.y),
               corner(to, band.box.bottom(), band.uv.bottom()), corner(from, band.box.bottom(), band.uv.bottom())},
              band.texture});
        from = to;
    }
    list(DrawItem::Kind::Sprite, Rect::around(centre, guiPerSpriteUnit * (2 * arc.radius + arc.thickness)), color);
}

void Painter::meter(const Rect& rect, float fraction, const MeterStyle& style) const {
    constexpr Vec2 frame{0.004F, 0.0056F};
    // A strip lies between the middles of the two end caps.
    const float cap = std::min(rect.height / 4, rect.width);
    const auto strip = [&](float share, Color color) {
        const float length = share * (rect.width - cap);
        const float x = style.fillsLeftward ? rect.right() - cap / 2 - length : rect.x + cap / 2;
        const Color lit = legible(color);
        shadedBox({x, rect.y, length, rect.height}, {lit, lit, color, color}, color);
    };
    unlisted().box(Rect::around(rect.centre(), Vec2(rect.width, rect.height) + frame),
                   black.withAlpha(210) * style.background);
    box(rect, style.background);
    strip(style.capacity, white.withAlpha(style.background.a));
    strip(fraction, style.fill);
}

void Painter::quad(DrawQuad quad) const {
    for (DrawVertex& corner : quad.corners) {
        corner.position = toPixels(corner.position);
        corner.color = opacity_ == 1 ? corner.color : corner.color.faded(opacity_);
    }
    canvas_.list.addQuad(quad);
}

void Painter::list(DrawItem::Kind kind, const Rect& rect, Color color) const {
    if (listed_ && opacity_ > 0) {
        canvas_.list.addItem(part_, kind, toPixels(rect), color.faded(opacity_));
    }
}

void Painter::shadedBox(const Rect& rect, const std::array<Color, 4>& corners, Color color) const {
    if (shows(color) && rect.width > 0 && rect.height > 0) {
        const ArtLayer& blank = canvas_.setting.artwork->blank();
        DrawQuad shape = DrawQuad::of(rect, color, blank.texture, blank.uv);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            shape.corners[i].color = corners[i];
        }
        quad(shape);
        list(DrawItem::Kind::Quad, rect, color);
    }
}

} // namespace stillwell::ui
