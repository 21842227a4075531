#pragma once

#include "content/builtin/intro/sprites.h"

namespace stillwell::content::intro {

/// One of the sheets of scenery that slide past each other, or its reflection in the sea.
struct Plane {
    DrawList& list;
    const Sprites& sprites;
    Rect frame; ///< On the logical screen.
    float time = 0;
    Vec2 offset{};
    bool reflected = false;

    [[nodiscard]] Plane movedBy(Vec2 shift) const { return {list, sprites, frame, time, offset + shift, reflected}; }

    /// At its own size, by its bottom left corner.
    void stand(const DrawTexture& sprite, Vec2 foot, Color color = white) const;
    void stretch(const DrawTexture& sprite, const Rect& rect, Color color) const;
    void glow(Vec2 centre, float radius, Color color) const;
    void disc(Vec2 centre, float radius, Color color) const;
    void shade(const Rect& rect, Color top, Color bottom) const;
    void fill(const Rect& rect, Color color) const { shade(rect, color, color); }
    void spin(const DrawTexture& sprite, Vec2 centre, float angle, Color color) const;

    // These cast no reflection.
    /// With round ends.
    void limb(Vec2 from, Vec2 to, float radius, Color color) const;
    /// Light that spreads and dies away.
    void beam(Vec2 from, Vec2 to, float spread, Color color) const;

private:
    /// Clockwise from the top left of `uv`.
    void turnedQuad(const std::array<Vec2, 4>& corners, const DrawTexture& sprite, const Rect& uv, Color color) const;
    void ripple(const DrawTexture* sprite, const Rect& rect, Color color) const;
    void add(DrawQuad quad) const;
};

} // namespace stillwell::content::intro
