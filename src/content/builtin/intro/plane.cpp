#include "content/builtin/intro/plane.h"

#include "content/builtin/intro/shot.h"

#include <cmath>

namespace stillwell::content::intro {
namespace {

constexpr Rect wholeSprite{0, 0, 1, 1};

Vec2 sizeOf(const DrawTexture& sprite) {
    return Vec2(sprite.image.width, sprite.image.height) / float{spriteSharpness};
}

Vec2 acrossOf(Vec2 from, Vec2 to) {
    return glm::normalize(Vec2{from.y - to.y, to.x - from.x});
}

} // namespace

void Plane::add(DrawQuad quad) const {
    for (DrawVertex& corner : quad.corners) {
        corner.position =
            Vec2{frame.x, frame.y} + (corner.position + offset) / frameSize * Vec2{frame.width, frame.height};
    }
    list.addQuad(quad);
}

void Plane::stand(const DrawTexture& sprite, Vec2 foot, Color color) const {
    const Vec2 size = sizeOf(sprite);
    stretch(sprite, {foot.x, foot.y - size.y, size.x, size.y}, color);
}

void Plane::stretch(const DrawTexture& sprite, const Rect& rect, Color color) const {
    if (color.a > 0 && rect.right() + offset.x > 0 && rect.x + offset.x < frameSize.x) {
        reflected ? ripple(&sprite, rect, color) : add(DrawQuad::of(rect, color, &sprite, wholeSprite));
    }
}

/// Upside down and foreshortened, in strips that the swell pushes from side to side.
void Plane::ripple(const DrawTexture* sprite, const Rect& rect, Color color) const {
    constexpr float foreshortening = 0.5F;
    constexpr float strip = 1.5F;
    const Vec2 depths = (shoreline - Vec2{rect.bottom(), rect.y}) * foreshortening;
    const float deepest = std::min(depths.y, frameSize.y - shoreline - offset.y);
    for (auto row = static_cast<int>(std::max(depths.x, 0.0F) / strip); row * strip < deepest; ++row) {
        const float depth = row * strip;
        const float swell = std::sin(10 * std::sqrt(depth) - 2.6F * time) + 0.6F * std::sin(depth + 1.7F * time);
        const Rect uv{0, (depths.y - depth) / (depths.y - depths.x), 1, -strip / (depths.y - depths.x)};
        add(DrawQuad::of({rect.x + swell * (0.8F + depth / 22), shoreline + depth, rect.width, strip}, color, sprite,
                         uv));
    }
}

void Plane::glow(Vec2 centre, float radius, Color color) const {
    stretch(sprites.glow, Rect::around(centre, Vec2{2 * radius}), color);
}

void Plane::disc(Vec2 centre, float radius, Color color) const {
    stretch(sprites.disc, Rect::around(centre, Vec2{2 * radius}), color);
}

void Plane::shade(const Rect& rect, Color top, Color bottom) const {
    DrawQuad quad = DrawQuad::of(rect, top, nullptr, wholeSprite);
    quad.corners[2].color = quad.corners[3].color = bottom;
    if (top.a > 0 || bottom.a > 0) {
        reflected ? ripple(nullptr, rect, top) : add(quad);
    }
}

void Plane::turnedQuad(const std::array<Vec2, 4>& corners, const DrawTexture& sprite, const Rect& uv,
                       Color color) const {
    DrawQuad quad = DrawQuad::of({}, color, &sprite, uv);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        quad.corners[index].position = corners[index];
    }
    if (!reflected) {
        add(quad);
    }
}

void Plane::spin(const DrawTexture& sprite, Vec2 centre, float angle, Color color) const {
    if (reflected) {
        stretch(sprite, Rect::around(centre, sizeOf(sprite)), color); // The swell hides that it is not turning.
    }
    const Vec2 right = Vec2{std::cos(angle), std::sin(angle)} * (sizeOf(sprite).x / 2);
    const Vec2 down{-right.y, right.x};
    turnedQuad({centre - right - down, centre + right - down, centre + right + down, centre - right + down}, sprite,
               wholeSprite, color);
}

void Plane::limb(Vec2 from, Vec2 to, float radius, Color color) const {
    // The middle of the disc, drawn out, has smooth edges without multisampling.
    const Vec2 side = acrossOf(from, to) * radius;
    turnedQuad({from - side, to - side, to + side, from + side}, sprites.disc, {0.5F, 0, 0, 1}, color);
    if (!reflected) {
        disc(from, radius, color);
        disc(to, radius, color);
    }
}

void Plane::beam(Vec2 from, Vec2 to, float spread, Color color) const {
    const Vec2 side = acrossOf(from, to) * spread;
    turnedQuad({from - side, to - side, to + side, from + side}, sprites.glow, {0.5F, 0, 0.5F, 1}, color);
}

} // namespace stillwell::content::intro
