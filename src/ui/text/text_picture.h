#pragma once

#include "ui/text/text_layout.h"

#include <optional>

namespace stillwell::ui {

/// A colour as letters are drawn in it. The game's dark gold, red and purple would be lost against a street at night,
/// so a colour is brightened with its hue kept. Greys gain the least.
Color legible(Color color);

/// The quads of a text at one place.
class TextPicture {
public:
    struct Placing {
        Vec2 position{}; ///< Logical pixels.
        float opacity = 1;
        float lastLineOpacity = 1;

        bool operator==(const Placing&) const = default;
    };

    /// Does nothing if it was last made with this placing, and has not been forgotten since.
    void make(const TextLayout& layout, const Placing& placing, const Artwork& artwork);
    void forget() { placing_.reset(); }

    [[nodiscard]] std::span<const DrawQuad> quads() const { return quads_; }
    /// That of the first letter, as the style or the markup gave it.
    [[nodiscard]] Color color() const { return color_; }

private:
    [[nodiscard]] Color colorOf(const TextCell& cell) const;
    void addShade(const TextCell& cell, bool outlined, const ArtLayer& blank);
    void addCell(const TextCell& cell, const ArtLayer& blank);
    /// `box` is in GUI units from the cell's pen.
    void addBox(const TextCell& cell, const Rect& box, Color color, const ArtLayer& blank);
    /// `offset` is in GUI units from the text's position, and `scale` in pixels.
    void addLayer(const ArtLayer& layer, Vec2 offset, Vec2 scale, Color tint, float swell = 0);

    std::optional<Placing> placing_;
    std::vector<DrawQuad> quads_;
    Color color_;
};

} // namespace stillwell::ui
