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
    float capacity = 0; ///< A white strip under the fill, 0 to 1.
};

/// Part of a circle's edge. Lengths are in sprite units, and angles in radians clockwise from up.
struct Arc {
    float radius = 0;
    float thickness = 0;
    float from = 0;
    float to = 2 * pi;
};

/// Draws one part of the screen, in GUI units. What is fully transparent is neither drawn nor listed.
class Painter {
public:
    Painter(Canvas& canvas, std::string_view part, Anchor anchor);

    [[nodiscard]] Painter movedBy(Vec2 offset) const;
    [[nodiscard]] Painter faded(float opacity) const;
    /// For frames and shading, which are drawn but, like shadows, are no items of the list.
    [[nodiscard]] Painter unlisted() const;

    /// Measures a text. The result is valid until the next text is measured or drawn.
    [[nodiscard]] const TextLayout& layOut(std::string_view text, const TextStyle& style) const;
    void text(const TextLayout& layout, Vec2 position) const;
    void text(std::string_view text, Vec2 position, const TextStyle& style = {}) const;
    void sprite(SpriteWord word, Vec2 centre, const SpriteStyle& style) const;
    void box(const Rect& rect, Color color) const;
    /// A box with rounded corners.
    void panel(const Rect& rect, Color color) const;
    void gradient(const Rect& rect, Color left, Color right) const;
    void ring(Vec2 centre, const Arc& arc, Color color) const;
    /// `fraction` is 0 to 1.
    void meter(const Rect& rect, float fraction, const MeterStyle& style) const;

    /// For shapes of the caller's own: any number of quads, then the one item that they make.
    void quad(DrawQuad quad) const;
    void list(DrawItem::Kind kind, const Rect& rect, Color color) const;

    /// The whole window, in GUI units.
    [[nodiscard]] Rect window() const { return canvas_.area.movedBy(-origin_).scaledBy(1.0F / pixelsPerGuiUnit); }
    [[nodiscard]] const TextSetting& setting() const { return canvas_.setting; }
    /// Null if the artwork lacks it.
    [[nodiscard]] const Sprite* find(SpriteWord word) const { return canvas_.setting.artwork->sprite(word); }
    /// `word` if the artwork has it.
    [[nodiscard]] SpriteWord orElse(SpriteWord word, SpriteWord standIn) const {
        return find(word) != nullptr ? word : standIn;
    }

private:
    [[nodiscard]] Vec2 toPixels(Vec2 gui) const { return origin_ + gui * pixelsPerGuiUnit; }
    [[nodiscard]] Rect toPixels(const Rect& gui) const { return gui.scaledBy(pixelsPerGuiUnit).movedBy(origin_); }
    [[nodiscard]] bool shows(Color color) const { return color.faded(opacity_).a > 0; }
    /// The corners' colours go clockwise from the top left, and it is listed as `color`.
    void shadedBox(const Rect& rect, const std::array<Color, 4>& corners, Color color) const;

    Canvas& canvas_;
    std::string_view part_;
    Vec2 origin_;
    float opacity_;
    bool listed_ = true;
};

} // namespace stillwell::ui
