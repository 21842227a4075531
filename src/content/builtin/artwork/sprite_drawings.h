#pragma once

#include "assets/artwork.h"
#include "base/result.h"
#include "content/builtin/artwork/outline_font.h"

#include <map>
#include <string_view>

namespace stillwell::content {

/// Shapes of one colour: each adds to those before it, or cuts them.
struct DrawingLayer {
    struct Shape {
        Outline outline;
        float grow = 0;   ///< Moves the edge outward, which also rounds corners.
        float stroke = 0; ///< Above 0, only a band this wide along the edge is drawn.
        bool cuts = false;
    };

    Color color;
    std::vector<Shape> shapes;

    [[nodiscard]] float signedDistance(Vec2 point) const;
    [[nodiscard]] Rect bounds() const;
};

/// A sprite as shapes, in units of its height, about its centre.
struct SpriteDrawing {
    Vec2 texels{};
    std::vector<DrawingLayer> layers;
};

/// Reads the format that the head of data/sprites.txt describes.
Result<std::map<SpriteWord, SpriteDrawing>> parseSpriteDrawings(std::string_view text, std::string_view file,
                                                                const OutlineFont& lettering);

} // namespace stillwell::content
