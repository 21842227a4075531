#include "content/builtin/artwork/distance_atlas.h"

namespace stillwell::content {
namespace {

constexpr glm::ivec2 atlasPageSize{2048, 1536};
constexpr float fieldSpread = 8; ///< Texels from an outline to where its field runs out.

} // namespace

ArtLayer DistanceAtlas::add(const Rect& bounds, float texelsPerUnit, const SignedDistance& distance) {
    const glm::ivec2 size(glm::ceil(Vec2(bounds.width, bounds.height) * texelsPerUnit + 2 * fieldSpread));
    const glm::ivec2 corner = reserve(size);
    const Rect box = Rect::around(bounds.centre(), Vec2(size) / texelsPerUnit);

    DrawTexture& page = pages_.back();
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const float texelsOutside =
                distance(Vec2(box.x, box.y) + (Vec2(x, y) + 0.5F) / texelsPerUnit) * texelsPerUnit;
            page.image.at(corner.x + x, corner.y + y).a = Color::channel(128 - texelsOutside * (128 / fieldSpread));
        }
    }
    ++page.revision;

    const Vec2 uvCorner = Vec2(corner) / Vec2(atlasPageSize);
    const Vec2 uvSize = Vec2(size) / Vec2(atlasPageSize);
    return {&page, {uvCorner.x, uvCorner.y, uvSize.x, uvSize.y}, box};
}

glm::ivec2 DistanceAtlas::reserve(glm::ivec2 size) {
    if (cursor_.x + size.x > atlasPageSize.x) {
        cursor_ = {0, cursor_.y + rowHeight_};
        rowHeight_ = 0;
    }
    if (pages_.empty() || cursor_.y + size.y > atlasPageSize.y) {
        pages_.push_back({Image(atlasPageSize.x, atlasPageSize.y, white.withAlpha(0)), true});
        cursor_ = {};
        rowHeight_ = 0;
    }
    const glm::ivec2 corner = cursor_;
    cursor_.x += size.x;
    rowHeight_ = std::max(rowHeight_, size.y);
    return corner;
}

} // namespace stillwell::content
