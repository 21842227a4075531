#include "content/disc/disc_artwork.h"

#include "content/disc/formats/sprite_sheet.h"

namespace stillwell::content::disc {
namespace {

/// The original's space between letters, in font cells.
constexpr float discLetterSpacing = 0.09F;

/// Our HUD and menus keep shapes of their own under these numbers, which on the disc are other pictures.
bool isOurOwnSheet(std::uint32_t sheet) {
    return sheet == 99 || sheet == 100;
}

bool showsAnything(const Image& image, const Rect& texels) {
    for (int y = static_cast<int>(texels.y); y < static_cast<int>(texels.bottom()); ++y) {
        for (int x = static_cast<int>(texels.x); x < static_cast<int>(texels.right()); ++x) {
            if (image.at(x, y).a > 0) {
                return true;
            }
        }
    }
    return false;
}

Sprite spriteOfTexels(const DrawTexture& texture, const Rect& texels) {
    // As on the console, a quarter of a texel is left off each edge, so that filtering takes little from the
    // neighbours.
    const Rect inner{texels.x + 0.25F, texels.y + 0.25F, texels.width - 0.5F, texels.height - 0.5F};
    const Rect uv = inner.scaledBy(1.0F / Vec2(texture.image.width, texture.image.height));
    const float aspect = texels.width / texels.height;
    return {{texels.width, texels.height}, {{&texture, uv, {-aspect / 2, -0.5F, aspect, 1}}}};
}

} // namespace

const Sprite* DiscArtwork::Sheet::find(std::uint64_t rectangle) const {
    return rectangle < sprites.size() && sprites[rectangle] ? &*sprites[rectangle] : nullptr;
}

const DiscArtwork::Sheet& DiscArtwork::sheet(std::uint32_t hash) const {
    const auto [place, isNew] = sheets_.try_emplace(hash);
    Sheet& made = place->second;
    const auto read = [&] { return readSpriteSheet(disc_->resource(hash)); };
    if (const auto stored = isNew && disc_->hasResource(hash) ? disc_->unlessDamaged(read) : std::nullopt) {
        made.texture.image = decodeTexture(stored->texture);
        made.firstGlyph = stored->firstGlyph;
        for (const SheetRectangle& rectangle : stored->rectangles) {
            const Rect texels = stored->texelsOf(rectangle);
            made.sprites.push_back(showsAnything(made.texture.image, texels)
                                       ? std::optional(spriteOfTexels(made.texture, texels))
                                       : std::nullopt);
        }
    }
    return made;
}

const Sprite* DiscArtwork::sprite(SpriteWord word) const {
    const std::uint32_t index = word >> 16;
    const std::vector<std::uint32_t>& listed = disc_->lists().sheets;
    if (index >= listed.size() || (isOurOwnSheet(index) && beneath_.sprite(word) != nullptr)) {
        return beneath_.sprite(word);
    }
    const Sprite* theirs = sheet(listed[index]).find(word & 0xFFFF);
    return theirs != nullptr ? theirs : beneath_.sprite(word);
}

DiscArtwork::Font DiscArtwork::makeFont(std::string_view sheetName) const {
    const Sheet& letters = sheet(nameHash(sheetName));
    Font font;
    for (std::uint64_t byte = 0; letters.firstGlyph && byte < font.size(); ++byte) {
        if (const Sprite* letter = letters.find(*letters.firstGlyph + byte)) {
            ArtLayer picture = letter->layers.front();
            picture.box.x = discLetterSpacing / 2;
            font[byte] = Glyph{picture.box.width + discLetterSpacing, picture};
        }
    }
    return font;
}

const Glyph& DiscArtwork::glyph(Typeface typeface, char32_t character) const {
    std::optional<Font>& font = fonts_[static_cast<std::size_t>(typeface)];
    if (!font) {
        font = makeFont(typeface == Typeface::Big ? "big_font" : "part_page0");
    }
    return character < font->size() && (*font)[character] ? *(*font)[character] : beneath_.glyph(typeface, character);
}

} // namespace stillwell::content::disc
