#pragma once

#include "base/geometry.h"
#include "base/image.h"

#include <span>

namespace stillwell::content {

/// Many images in one, so that one draw call can use them all.
struct Atlas {
    Image image;
    std::vector<Rect> places; ///< In pixels, in the order given. An empty image has no room.

    /// Each image's edge is repeated `border` pixels outward, so that filtering never reaches its neighbours.
    Atlas(std::span<const Image> images, int border);

    /// Takes a point from 0 to 1 on one image to the atlas's. It stays `inset` pixels inside that image.
    [[nodiscard]] Vec2 uv(std::size_t index, Vec2 within, float inset = 0) const;
};

} // namespace stillwell::content
