#pragma once

#include "base/geometry.h"
#include "content/disc/archive/container.h"
#include "content/disc/formats/texture_dictionary.h"

#include <optional>

namespace stillwell::content::disc {

/// In texture coordinates, from the top left.
struct SheetRectangle {
    Vec2 low{};
    Vec2 high{};

    [[nodiscard]] bool isSound() const;
};

struct SpriteSheet {
    NativeTexture texture;
    std::vector<SheetRectangle> rectangles;
    std::optional<std::uint32_t> firstGlyph; ///< In a font, the rectangle of byte 0.

    /// The whole texels that a rectangle covers. It is stored a quarter of a texel inside them.
    [[nodiscard]] Rect texelsOf(const SheetRectangle& rectangle) const;
};

/// Throws Damage.
SpriteSheet readSpriteSheet(const Resource& resource);

} // namespace stillwell::content::disc
