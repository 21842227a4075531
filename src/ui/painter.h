#pragma once

#include "ui/canvas.h"

namespace stillwell::ui {

/// The side of a wide window that a part keeps to.
enum class Anchor : std::uint8_t { Left, Middle, Right };

struct SpriteStyle {
    float size = 0.05F; ///< Its height, in sprite units.
    Color color = white;
    float angle = 0; ///< Radians, clockwise.
};

struct MeterStyle {
    Color fill;
    Color background;
    bool fillsLeftward = false;
};

/// Draws one part of the screen, in GUI units. What is fully transparent is neither drawn nor listed.
class Painter {
public:
    Painter(Canvas& canvas, std::string_view part, Anchor anchor);

    /// Measures a text. The result is valid until the next text is measured or drawn.
    [[nodiscard]] const TextLayout& layOut(std::string_view text, const TextStyle& style) const;
    void text(const TextLayout& layout, Vec2 position) const;
    void text(std::string_view text, Vec2 position, const TextStyle& style = {}) const;
    void sprite(SpriteWord word, Vec2 centre, const SpriteStyle& style) const;
    void box(const Rect& rect, Color color) const;
    /// `fraction` is 0 to 1.
    void meter(const Rect& rect, float fraction, const MeterStyle& style) const;

    /// The whole window, in GUI units.
    [[nodiscard]] Rect window() const { return canvas_.area.movedBy(-origin_).scaledBy(1.0F / pixelsPerGuiUnit); }

private:
    [[nodiscard]] Vec2 toPixels(Vec2 gui) const { return origin_ + gui * pixelsPerGuiUnit; }
    [[nodiscard]] Rect toPixels(const Rect& gui) const { return gui.scaledBy(pixelsPerGuiUnit).movedBy(origin_); }
    void fill(const Rect& pixels, Color color) const;
    void place(const ArtLayer& layer, Vec2 at, Vec2 scale, Color tint) const;
    void drawCell(const TextCell& cell, Vec2 pen, Color color) const;

    Canvas& canvas_;
    std::string_view part_;
    Vec2 origin_;
};

} // namespace stillwell::ui
