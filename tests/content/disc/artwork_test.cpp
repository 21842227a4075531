#include "content/builtin/artwork/builtin_artwork.h"
#include "content/library.h"
#include "support/disc/sample_game.h"
#include "support/disc/sheets.h"

#include <gmock/gmock.h>

namespace stillwell::content::disc {
namespace {

class DiscPictures : public testing::Test {
protected:
    const Artwork& artwork() {
        library.useDisc(disc.open(&complaints));
        return library.artwork();
    }

    static Color texelAt(const ArtLayer& layer, Vec2 uv) {
        const Image& image = layer.texture->image;
        return image.at(static_cast<int>(uv.x * image.width), static_cast<int>(uv.y * image.height));
    }

    test::TestDisc disc = test::sampleDisc();
    std::vector<std::string> complaints;
    Library library;
};

TEST_F(DiscPictures, ASpriteWordIndexesTheListOfSheets) {
    const Artwork& pictures = artwork();
    const Sprite* flag = pictures.sprite(0x00030000);
    ASSERT_NE(flag, nullptr);
    EXPECT_EQ(flag->texels, Vec2(24, 12));
    EXPECT_FLOAT_EQ(flag->layers.at(0).box.width, 2);
    const ArtLayer& dot = pictures.sprite(69)->layers.at(0);
    EXPECT_EQ(texelAt(dot, {dot.uv.x, dot.uv.y}), (Color{0, 255, 0}));
    EXPECT_EQ(texelAt(dot, {dot.uv.right(), dot.uv.bottom()}), (Color{0, 255, 0}));
}

TEST_F(DiscPictures, AGlyphIsAsWideAsItsRectanglesAspect) {
    const Artwork& pictures = artwork();
    const Glyph& small = pictures.glyph(Typeface::Small, 'I');
    EXPECT_FLOAT_EQ(small.picture.box.width, 6.0F / 14);
    EXPECT_FLOAT_EQ(small.advance / 30, 6.0F / 14 / 30 + 0.003F);
    EXPECT_FLOAT_EQ(small.picture.box.centre().y, 0);
    EXPECT_EQ(texelAt(small.picture, small.picture.uv.centre() - Vec2(0.004F, 0)), test::sampleInk);
    const ArtLayer& big = pictures.glyph(Typeface::Big, 'I').picture;
    EXPECT_EQ(texelAt(big, big.uv.centre() - Vec2(0.004F, 0)), white);
}

TEST_F(DiscPictures, WhatTheDiscLacksIsOursAndSoAreOurMenusShapes) {
    disc.sheets.resize(120, "menu_system");
    const Artwork& pictures = artwork();
    for (const SpriteWord word : {SpriteWord{21}, spriteWord(522, 0), spriteWord(99, 0), spriteWord(100, 0)}) {
        EXPECT_EQ(pictures.sprite(word), builtinArtwork().sprite(word)) << word;
    }
    EXPECT_EQ(pictures.sprite(spriteWord(3, 1)), nullptr);
    for (const char32_t letter : {U'é', U'Ж'}) {
        EXPECT_EQ(&pictures.glyph(Typeface::Small, letter), &builtinArtwork().glyph(Typeface::Small, letter));
    }
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(DiscPictures, ADamagedFontCostsOneErrorAndOursIsDrawn) {
    disc.resourceEntry("part_page0").resize(500);
    const Artwork& pictures = artwork();
    EXPECT_EQ(&pictures.glyph(Typeface::Small, 'A'), &builtinArtwork().glyph(Typeface::Small, 'A'));
    EXPECT_EQ(pictures.sprite(69), builtinArtwork().sprite(69));
    EXPECT_THAT(complaints,
                testing::ElementsAre(testing::ContainsRegex(R"(entry [0-9]+ \(1557308092\), offset 0x20)")));
}

} // namespace
} // namespace stillwell::content::disc
