#include "content/disc/formats/texture_dictionary.h"
#include "support/disc/test_disc.h"
#include "support/disc/textures.h"

#include <gmock/gmock.h>

namespace stillwell::content::disc {
namespace {

using testing::ElementsAre;

std::vector<int> positionsInRow(int y, int count) {
    std::vector<int> positions(count);
    for (int x = 0; x < count; ++x) {
        positions[x] = swizzledPosition(x, y, 16);
    }
    return positions;
}

/// No two neighbours are alike, and no row repeats another.
Image speckledImage(int width, int height, int colors) {
    Image image(width, height);
    std::uint32_t state = 1;
    for (Color& pixel : image.pixels) {
        state = state * 1664525 + 1013904223;
        const auto index = static_cast<std::uint8_t>((state >> 16) % colors);
        pixel = {index, static_cast<std::uint8_t>(255 - index), static_cast<std::uint8_t>(index * 7)};
    }
    return image;
}

NativeTexture roundTrip(const test::TestTexture& texture) {
    return readFirstTexture(ByteReader("test", test::dictionaryBytes({texture})));
}

TEST(TextureDictionary, TheSwizzleIsThePublishedOne) {
    EXPECT_THAT(positionsInRow(0, 9), ElementsAre(0, 4, 8, 12, 16, 20, 24, 28, 2));
    EXPECT_THAT(positionsInRow(1, 2), ElementsAre(32, 36));
    EXPECT_THAT(positionsInRow(2, 5), ElementsAre(17, 21, 25, 29, 1));
    EXPECT_THAT(positionsInRow(4, 5), ElementsAre(80, 84, 88, 92, 64));
}

TEST(TextureDictionary, EveryShapeAndDepthDecodesToItsPicture) {
    const std::vector<std::pair<int, int>> shapes{{2, 2},   {4, 4},  {8, 8},    {8, 32},
                                                  {16, 16}, {64, 8}, {512, 32}, {16, 128}};
    for (const int depth : {4, 8}) {
        for (const auto& [width, height] : shapes) {
            const Image image = speckledImage(width, height, 1 << depth);
            const NativeTexture read = roundTrip({"speckles", image, depth});
            EXPECT_EQ(read.name, "speckles");
            EXPECT_EQ(read.width, width);
            EXPECT_TRUE(decodeTexture(read).pixels == image.pixels) << width << "x" << height << "x" << depth;
        }
    }
}

TEST(TextureDictionary, ThePaletteIsFoundPastSmallerLevelsAndSpareBytes) {
    const Image large = speckledImage(32, 32, 16);
    const NativeTexture mipmapped = roundTrip({.name = "a", .image = large, .depth = 4, .levels = 3, .clamped = true});
    EXPECT_EQ(mipmapped.format, 0xC504);
    EXPECT_TRUE(mipmapped.clampsU && mipmapped.clampsV);
    EXPECT_TRUE(decodeTexture(mipmapped).pixels == large.pixels);

    const Image tiny = speckledImage(2, 2, 16);
    EXPECT_TRUE(decodeTexture(roundTrip({.name = "b", .image = tiny, .depth = 4, .spareBytes = 448})).pixels ==
                tiny.pixels);
}

TEST(TextureDictionary, AlphaOf128IsOpaque) {
    const NativeTexture read = roundTrip({"glass", test::checkerImage(2, 2, 1, white, white.withAlpha(127))});
    EXPECT_EQ(read.palette[0].a, 128);
    EXPECT_EQ(read.palette[1].a, 64);
    EXPECT_EQ(decodeTexture(read).at(0, 0).a, 255);
    EXPECT_EQ(decodeTexture(read).at(1, 0).a, 127);
}

} // namespace
} // namespace stillwell::content::disc
