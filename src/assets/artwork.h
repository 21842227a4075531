#pragma once

#include "base/draw_list.h"

#include <cstdint>
#include <vector>

namespace stillwell {

/// How scripts name a sprite: its sheet's number above its rectangle's.
using SpriteWord = std::uint32_t;

constexpr SpriteWord spriteWord(std::uint32_t sheet, std::uint32_t rectangle) {
    return sheet << 16 | rectangle;
}

/// One textured rectangle of a sprite or a glyph.
struct ArtLayer {
    const DrawTexture* texture = nullptr;
    Rect uv;
    Rect box; ///< In the units of its sprite or glyph.
    Color color = white;
};

/// A bitmap has one layer. A drawing has one for each colour, so that every edge stays sharp.
struct Sprite {
    Vec2 texels{};                ///< Its size on the original's sheet, which gives its aspect.
    std::vector<ArtLayer> layers; ///< Back to front, in units of the sprite's height, about its centre.
};

/// Measured in font cells: x from the pen, y down from the middle of the line.
struct Glyph {
    float advance = 0; ///< With the letter spacing.
    ArtLayer picture;  ///< Has no texture where there is nothing to draw.
};

enum class Typeface : std::uint8_t { Small, Big };

/// The sprites and fonts of the HUD and the menus. What it returns lives as long as it does.
class Artwork {
public:
    virtual ~Artwork() = default;

    /// Null if there is no such sprite.
    [[nodiscard]] virtual const Sprite* sprite(SpriteWord word) const = 0;
    [[nodiscard]] virtual const Glyph& glyph(Typeface typeface, char32_t character) const = 0;
    /// Plain white from the glyphs' own texture, so that a box between two texts does not split a draw call.
    [[nodiscard]] virtual const ArtLayer& blank() const = 0;
    /// A white strip one unit thick, whose top and bottom stay smooth however it is stretched or bent.
    [[nodiscard]] virtual const ArtLayer& band() const = 0;
};

} // namespace stillwell
