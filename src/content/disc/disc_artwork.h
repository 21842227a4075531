#pragma once

#include "assets/artwork.h"
#include "content/disc/disc.h"

#include <array>
#include <map>

namespace stillwell::content::disc {

/// The disc's sprite sheets and fonts, each read when it is first drawn. What they lack comes from `beneath`.
class DiscArtwork final : public Artwork {
public:
    DiscArtwork(std::shared_ptr<const Disc> disc, const Artwork& beneath) : disc_(std::move(disc)), beneath_(beneath) {}

    [[nodiscard]] const Sprite* sprite(SpriteWord word) const override;
    [[nodiscard]] const Glyph& glyph(Typeface typeface, char32_t character) const override;
    [[nodiscard]] const ArtLayer& blank() const override { return beneath_.blank(); }
    [[nodiscard]] const ArtLayer& band() const override { return beneath_.band(); }

private:
    struct Sheet {
        DrawTexture texture;
        std::vector<std::optional<Sprite>> sprites; ///< None for a rectangle with nothing to see in it.
        std::optional<std::uint32_t> firstGlyph;

        [[nodiscard]] const Sprite* find(std::uint64_t rectangle) const;
    };
    using Font = std::array<std::optional<Glyph>, 256>; ///< By byte, which is Latin-1.

    [[nodiscard]] const Sheet& sheet(std::uint32_t hash) const;
    [[nodiscard]] Font makeFont(std::string_view sheetName) const;

    std::shared_ptr<const Disc> disc_;
    const Artwork& beneath_;
    mutable std::map<std::uint32_t, Sheet> sheets_; ///< By hash. A damaged one is empty.
    mutable std::array<std::optional<Font>, 2> fonts_;
};

} // namespace stillwell::content::disc
