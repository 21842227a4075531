#include "ui/text/text_picture.h"

namespace stillwell::ui {

Color legible(Color color) {
    constexpr float brightest = 228;
    constexpr float greyGain = 1.22F;
    constexpr float colorGain = 1.8F;
    const float high = std::max({color.r, color.g, color.b, std::uint8_t{1}});
    const float saturation = 1 - static_cast<float>(std::min({color.r, color.g, color.b})) / high;
    const float gain = glm::mix(greyGain, colorGain, std::min(2 * saturation, 1.0F));
    return color.brightened(std::clamp(brightest / high, 1.0F, gain));
}

void TextPicture::make(const TextLayout& layout, const Placing& placing, const Artwork& artwork) {
    if (placing_ == placing) {
        return;
    }
    placing_ = placing;
    quads_.clear();
    const auto cells = layout.cells();
    const ArtLayer& blank = artwork.blank();
    // Backings and outlines come first, so that none falls on the letter before it.
    for (const TextCell& cell : cells) {
        addShade(cell, layout.style().shadow, blank);
    }
    for (const TextCell& cell : cells) {
        addCell(cell, blank);
    }
    const auto letter = std::ranges::find(cells, TextCell::Kind::Letter, &TextCell::kind);
    color_ = letter != cells.end() ? colorOf(*letter) : layout.style().color.faded(placing.opacity);
}

Color TextPicture::colorOf(const TextCell& cell) const {
    return cell.color.faded(placing_->opacity * (cell.onLastLine ? placing_->lastLineOpacity : 1));
}

void TextPicture::addShade(const TextCell& cell, bool outlined, const ArtLayer& blank) {
    // The outline sits a little low and to the right, so that it is the game's drop shadow as well.
    constexpr Vec2 shadowOffset{0.001F, 0.0018F};
    constexpr Color outline = black.withAlpha(225);
    constexpr float outlineSwell = 0.6F;
    const Color color = colorOf(cell);
    if (cell.backed && cell.kind != TextCell::Kind::Break) {
        const float height = linePitch * cell.scale;
        addBox(cell, {0, -height / 2, cell.advance, height}, black.withAlpha(128) * color, blank);
    }
    if (!outlined || cell.kind != TextCell::Kind::Letter || cell.glyph == nullptr) {
        return;
    }
    const ArtLayer& letter = cell.glyph->picture;
    const Vec2 scale = fontCell * pixelsPerGuiUnit * cell.scale;
    if (letter.texture != nullptr && !letter.texture->distanceField) {
        // A bitmap cannot swell into an outline, so it has the game's own shadow.
        addLayer(letter, cell.pen + Vec2(0.0025F, 0.004F), scale, black.withAlpha(128) * color);
    } else {
        // A headline's outline stays as thin as that of other text.
        addLayer(letter, cell.pen + shadowOffset * std::min(cell.scale, 2.0F), scale, outline * color,
                 outlineSwell / std::max(cell.scale, 1.0F));
    }
}

void TextPicture::addCell(const TextCell& cell, const ArtLayer& blank) {
    constexpr Color keyCap{222, 222, 226};
    constexpr Color keyEdge{110, 110, 118};
    constexpr Color keyLetter{24, 24, 28};
    const Color color = colorOf(cell);
    if (cell.glyph != nullptr) {
        addLayer(cell.glyph->picture, cell.pen, fontCell * pixelsPerGuiUnit * cell.scale,
                 cell.kind == TextCell::Kind::KeyLetter ? keyLetter.withAlpha(color.a) : legible(color));
    } else if (cell.icon != nullptr) {
        // Icons keep their own colours, and are a little smaller than the cell so that those on two lines never touch.
        for (const ArtLayer& layer : cell.icon->layers) {
            addLayer(layer, cell.pen + Vec2(cell.advance / 2, 0), pixelsPerSpriteUnit * fontCell.y * cell.scale * 0.88F,
                     white.withAlpha(color.a));
        }
    } else if (cell.kind == TextCell::Kind::KeyCap) {
        const float height = 0.7F * fontCell.y * cell.scale;
        addBox(cell, {0, -height / 2, cell.width, height}, keyCap.withAlpha(color.a), blank);
        addBox(cell, {0, height / 2, cell.width, height / 10}, keyEdge.withAlpha(color.a), blank);
    }
}

void TextPicture::addBox(const TextCell& cell, const Rect& box, Color color, const ArtLayer& blank) {
    addLayer({blank.texture, blank.uv, box}, cell.pen, pixelsPerGuiUnit, color);
}

void TextPicture::addLayer(const ArtLayer& layer, Vec2 offset, Vec2 scale, Color tint, float swell) {
    if (layer.texture != nullptr && tint.a > 0) {
        const Rect box = layer.box.scaledBy(scale).movedBy(placing_->position + offset * pixelsPerGuiUnit);
        quads_.emplace_back(DrawQuad::of(box, layer.color * tint, layer.texture, layer.uv)).swell = swell;
    }
}

} // namespace stillwell::ui
