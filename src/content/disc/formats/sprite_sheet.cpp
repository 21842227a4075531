#include "content/disc/formats/sprite_sheet.h"

namespace stillwell::content::disc {

bool SheetRectangle::isSound() const {
    return low.x >= 0 && low.y >= 0 && low.x <= high.x && low.y <= high.y && high.x <= 1 && high.y <= 1;
}

Rect SpriteSheet::texelsOf(const SheetRectangle& rectangle) const {
    if (!rectangle.isSound()) {
        return {};
    }
    const Vec2 size(texture.width, texture.height);
    const Vec2 low = glm::floor(rectangle.low * size);
    const Vec2 high = glm::ceil(rectangle.high * size);
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

SpriteSheet readSpriteSheet(const Resource& resource) {
    constexpr std::size_t rectangleBytes = 16;
    const ByteReader chunk = resource.chunk(ChunkType::SpriteRectangles);
    SpriteSheet sheet{.texture = readFirstTexture(resource.chunk(ChunkType::TextureDictionary))};
    if (const std::int32_t first = chunk.at(0x08).i32(); first >= 0) {
        sheet.firstGlyph = first;
    }
    ByteReader records = chunk.at(0x14);
    sheet.rectangles.resize(records.checkedCount(chunk.at(0x04).u32(), rectangleBytes));
    for (SheetRectangle& rectangle : sheet.rectangles) {
        rectangle = {Vec2{records.f32(), records.f32()}, Vec2{records.f32(), records.f32()}};
    }
    return sheet;
}

} // namespace stillwell::content::disc
