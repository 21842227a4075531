#include "content/builtin/artwork/builtin_artwork.h"
#include "ui/painter.h"

#include <gmock/gmock.h>

#include <set>

namespace stillwell::ui {
namespace {

TEST(Painter, DarkLettersAreDrawnBrighterInTheirHueAndListedAsGiven) {
    constexpr Color gold{128, 100, 0};
    Canvas canvas{.setting = {&content::builtinArtwork()}};
    Painter(canvas, "part", Anchor::Left).text("a", {0, 0}, {.color = gold});
    EXPECT_EQ(canvas.list.items()[0].color, gold);
    ASSERT_EQ(canvas.list.quads().size(), 2U);
    EXPECT_GT(canvas.list.quads()[0].swell, 0);
    EXPECT_EQ(canvas.list.quads()[1].corners[0].color, (Color{228, 178, 0}));
    EXPECT_EQ(legible(black), black);
    EXPECT_EQ(legible(white), white);
}

TEST(Painter, ACopyMovesFadesOrKeepsOffTheList) {
    Canvas canvas{.setting = {&content::builtinArtwork()}};
    const Painter painter(canvas, "part", Anchor::Left);
    painter.unlisted().panel({0, 0, 1, 1}, white);
    painter.faded(0).ring({0, 0}, {0.1F, 0.01F}, white);
    painter.movedBy({0.5F, 0}).faded(0.5F).box({0, 0, 1, 1}, white);
    ASSERT_EQ(canvas.list.items().size(), 1U);
    EXPECT_NEAR(canvas.list.items()[0].rect.x, 320, 0.1);
    EXPECT_EQ(canvas.list.items()[0].color.a, 127);
    EXPECT_EQ(canvas.list.quads().size(), 10U);
}

TEST(Painter, AKeptTextFollowsTheKeysInUse) {
    KeyLabels keys;
    Canvas canvas{.setting = {&content::builtinArtwork()}};
    const auto widthOfCross = [&] {
        canvas.clear();
        return Painter(canvas, "part", Anchor::Left).layOut("<X>", {}).bounds().width;
    };
    const float button = widthOfCross();
    canvas.setting.keys = &keys;
    keys[6] = "Space";
    const float space = widthOfCross();
    keys[6] = "Backspace";
    EXPECT_GT(space, button);
    EXPECT_GT(widthOfCross(), space);
}

TEST(Artwork, TheHudsSpritesAndLettersShareOneTexture) {
    const Artwork& artwork = content::builtinArtwork();
    std::set<const DrawTexture*> textures;
    for (const std::uint32_t sheet : {0, 10, 13, 26, 30, 99, 398, 522}) {
        for (std::uint32_t rectangle = 0; rectangle < 371; ++rectangle) {
            if (const Sprite* sprite = artwork.sprite(spriteWord(sheet, rectangle))) {
                textures.insert(sprite->layers.back().texture);
            }
        }
    }
    for (char32_t letter = '!'; letter <= '~'; ++letter) {
        textures.insert(artwork.glyph(Typeface::Small, letter).picture.texture);
        textures.insert(artwork.glyph(Typeface::Big, letter).picture.texture);
    }
    EXPECT_EQ(textures.size(), 1U);
}

} // namespace
} // namespace stillwell::ui
