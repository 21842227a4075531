#pragma once

#include "assets/artwork.h"

#include <deque>
#include <functional>

namespace stillwell::content {

/// Packs shapes into distance-field textures, in rows, as they are first asked for.
class DistanceAtlas {
public:
    using SignedDistance = std::function<float(Vec2)>;

    /// Samples a shape that lies inside `bounds`. The layer's box is in the shape's own units.
    ArtLayer add(const Rect& bounds, float texelsPerUnit, const SignedDistance& distance);

private:
    glm::ivec2 reserve(glm::ivec2 size);

    std::deque<DrawTexture> pages_;
    glm::ivec2 cursor_{};
    int rowHeight_ = 0;
};

} // namespace stillwell::content
