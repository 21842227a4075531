#include "support/disc/sheets.h"

#include <array>
#include <cctype>

namespace stillwell::test {
namespace {

/// Five columns for each of `letters`, with the top row in the lowest bit.
constexpr std::string_view letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.:-/";
constexpr std::array<std::uint64_t, letters.size()> letterColumns{
    0x3E4141413E, 0x00427F4000, 0x6251494946, 0x2241494936, 0x0F08087F08, 0x4F49494931, 0x3E49494930, 0x0101710907,
    0x3649494936, 0x064949493E, 0x7E0909097E, 0x7F49494936, 0x3E41414122, 0x7F4141413E, 0x7F49494941, 0x7F09090901,
    0x3E4149493A, 0x7F0808087F, 0x00417F4100, 0x304040403F, 0x7F08142241, 0x7F40404040, 0x7F0204027F, 0x7F0408107F,
    0x3E4141413E, 0x7F09090906, 0x3E4151215E, 0x7F09192946, 0x2649494932, 0x01017F0101, 0x3F4040403F, 0x0F3040300F,
    0x7F2010207F, 0x6314081463, 0x0304780403, 0x6151494543, 0x0000400000, 0x0000220000, 0x0008080800, 0x6010080403};

void drawLetter(Image& image, const Rect& cell, std::uint64_t columns, Color ink) {
    for (int x = 0; x < 5; ++x) {
        for (int y = 0; y < 7; ++y) {
            if ((columns >> (8 * (4 - x) + y) & 1) != 0) {
                image.at(static_cast<int>(cell.x) + x, static_cast<int>(cell.y) + 4 + y) = ink;
            }
        }
    }
}

} // namespace

std::vector<TestChunk> sheetChunks(const TestTexture& texture, const std::vector<Rect>& rectangles, int firstGlyph) {
    const auto width = static_cast<float>(texture.image.width);
    const auto height = static_cast<float>(texture.image.height);
    const float inset = 0.25F / width;
    ByteWriter table = ByteWriter().junk(4).u32(rectangles.size(), firstGlyph).zeros(8);
    for (const Rect& each : rectangles) {
        table.f32(each.x / width + inset, each.y / height + inset, each.right() / width - inset,
                  each.bottom() / height - inset);
    }
    return {{0x2A, dictionaryBytes({texture})}, {0x4C, table.str()}};
}

std::vector<TestChunk> fontChunks(const std::string& name, int firstGlyph, Color ink) {
    Image image(128, 64, ink.withAlpha(0));
    const auto cellOf = [](std::size_t index) {
        const std::size_t row = index / 16;
        return Rect{static_cast<float>(index % 16 * 8), static_cast<float>(row * 16), 6, 14};
    };
    std::vector<Rect> rectangles(firstGlyph + 256, cellOf(63));
    for (std::size_t index = 0; index < letters.size(); ++index) {
        drawLetter(image, cellOf(index), letterColumns[index], ink);
        rectangles[firstGlyph + letters[index]] = rectangles[firstGlyph + std::tolower(letters[index])] = cellOf(index);
    }
    if (constexpr int dot = 69; dot < firstGlyph) {
        rectangles[dot] = {0, 48, 10, 10};
        for (int i = 0; i < 100; ++i) {
            image.at(i % 10, 48 + i / 10) = {0, 255, 0};
        }
    }
    return sheetChunks({name, image, 4}, rectangles, firstGlyph);
}

} // namespace stillwell::test
