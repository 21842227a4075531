#pragma once

#include "assets/content.h"

namespace stillwell::content {

/// The built-in artwork or a disc's, and a sheet with a sprite for each of the mods' pictures. Copies share the pixels.
class ModArtwork final : public Artwork {
public:
    void layOver(std::shared_ptr<const Artwork> artwork) { beneath_ = std::move(artwork); }
    /// A picture that replaces another of its name takes over its word.
    Result<> addPicture(const ContentFile& png);
    /// With or without its ".png".
    [[nodiscard]] Result<SpriteWord> wordOf(std::string_view name) const;

    [[nodiscard]] const Sprite* sprite(SpriteWord word) const override;
    [[nodiscard]] const Glyph& glyph(Typeface typeface, char32_t character) const override;
    [[nodiscard]] const ArtLayer& blank() const override;
    [[nodiscard]] const ArtLayer& band() const override;

private:
    struct Picture {
        std::string name;
        std::shared_ptr<const DrawTexture> texture;
        Sprite sprite;
    };

    [[nodiscard]] const Artwork& beneath() const;

    std::shared_ptr<const Artwork> beneath_; ///< Null for the built-in artwork.
    std::vector<Picture> pictures_;          ///< By their rectangles on the sheet.
};

} // namespace stillwell::content
