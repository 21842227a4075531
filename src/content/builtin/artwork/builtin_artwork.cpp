#include "content/builtin/artwork/builtin_artwork.h"

#include "content/builtin/artwork/distance_atlas.h"
#include "content/builtin/artwork/sprite_drawings.h"
#include "content/builtin/embedded.h"

#include <stdexcept>
#include <unordered_map>

namespace stillwell::content {
namespace {

constexpr float texelsPerCell = 80;
constexpr float texelsPerSprite = 64;
constexpr float texelsPerBand = 12;
/// A cell is 8 % taller than wide on the screen; this keeps letters in their drawn proportions.
constexpr float cellAspect = 1.087F;

struct FontFace {
    OutlineFont font;
    float capitalHeight; ///< In cells.
    float tracking;      ///< Cells added to each advance.
    std::unordered_map<char32_t, Glyph> glyphs;
    std::array<const Glyph*, 128> ascii{}; ///< Spares most letters the hash lookup.
};

class DrawnArtwork final : public Artwork {
public:
    DrawnArtwork() {
        constexpr std::string_view file = "sprites.txt";
        auto drawings = parseSpriteDrawings(embeddedFile(file).value(), file, OutlineFont("fonts/heavy.otf"));
        if (!drawings) {
            throw std::runtime_error(drawings.error().message);
        }
        drawings_ = std::move(*drawings);
        blank_ = atlas_.add({0, 0, 1, 1}, 1, [](Vec2) { return -1000.0F; });
        blank_.uv = Rect::around(blank_.uv.centre(), {0, 0});
        band_ = atlas_.add({0, -0.5F, 0, 1}, texelsPerBand, [](Vec2 at) { return std::abs(at.y) - 0.5F; });
    }

    const Sprite* sprite(SpriteWord word) const override {
        if (const auto made = sprites_.find(word); made != sprites_.end()) {
            return &made->second;
        }
        const auto drawing = drawings_.find(word);
        return drawing == drawings_.end() ? nullptr : &(sprites_[word] = makeSprite(drawing->second));
    }

    const Glyph& glyph(Typeface typeface, char32_t character) const override {
        FontFace& face = typeface == Typeface::Big ? big_ : small_;
        if (character >= face.ascii.size()) {
            return findGlyph(face, character);
        }
        const Glyph*& known = face.ascii[character];
        return *(known != nullptr ? known : known = &findGlyph(face, character));
    }

    const ArtLayer& blank() const override { return blank_; }
    const ArtLayer& band() const override { return band_; }

private:
    Sprite makeSprite(const SpriteDrawing& drawing) const {
        Sprite made{drawing.texels, {}};
        for (const DrawingLayer& layer : drawing.layers) {
            const Rect bounds = layer.bounds();
            const float resolution = std::max(texelsPerSprite, drawing.texels.y) / std::max(1.0F, bounds.width / 8);
            made.layers.push_back(atlas_.add(bounds, resolution, [&](Vec2 at) { return layer.signedDistance(at); }));
            made.layers.back().color = layer.color;
        }
        return made;
    }

    const Glyph& findGlyph(FontFace& face, char32_t character) const {
        if (const auto made = face.glyphs.find(character); made != face.glyphs.end()) {
            return made->second;
        }
        // Characters that no font has share one picture, so that no text can make the atlas grow without end.
        constexpr char32_t emptyBox = U'\u25A1';
        if (character != emptyBox && !face.font.has(character)) {
            return findGlyph(small_, &face == &small_ ? emptyBox : character);
        }
        return face.glyphs[character] = makeGlyph(face, character);
    }

    Glyph makeGlyph(const FontFace& face, char32_t character) const {
        // Digits are all as wide as 0, so that a number stands still while it counts.
        const float width = face.font.advance(character >= '0' && character <= '9' ? '0' : character);
        const float margin = (width - face.font.advance(character)) / 2 * face.capitalHeight;
        Glyph made{width * face.capitalHeight * cellAspect + face.tracking, {}};
        Outline outline;
        face.font.addCharacter(outline, character, {margin, face.capitalHeight / 2}, face.capitalHeight);
        if (!outline.empty()) {
            made.picture =
                atlas_.add(outline.bounds(), texelsPerCell, [&](Vec2 at) { return outline.signedDistance(at); });
            made.picture.box.x *= cellAspect;
            made.picture.box.width *= cellAspect;
        }
        return made;
    }

    std::map<SpriteWord, SpriteDrawing> drawings_;
    ArtLayer blank_;
    ArtLayer band_;
    mutable DistanceAtlas atlas_;
    mutable std::unordered_map<SpriteWord, Sprite> sprites_;
    mutable FontFace small_{OutlineFont("fonts/text.otf"), 0.52F, 0.012F, {}};
    mutable FontFace big_{OutlineFont("fonts/headline.otf"), 0.68F, 0.03F, {}};
};

} // namespace

const Artwork& builtinArtwork() {
    static const DrawnArtwork artwork;
    return artwork;
}

} // namespace stillwell::content
