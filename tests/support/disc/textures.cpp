#include "support/disc/textures.h"

#include "support/disc/containers.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace stillwell::test {
namespace {

/// Where the texels of a block of 16 by 8 go, as the pixel of an 8 by 4 block of the transfer and the element within
/// it. It is built from the graphics chip's column tables, where the reader uses a formula.
struct TransferSlot {
    int x;
    int y;
    int element;
};

TransferSlot slotOf(int x, int y) {
    // Bytes of a 64-byte column, for the first eight texels of each of its four rows. The next eight lie 2 further on.
    constexpr std::array<std::array<int, 8>, 4> evenColumn{{{0, 4, 16, 20, 32, 36, 48, 52},
                                                            {8, 12, 24, 28, 40, 44, 56, 60},
                                                            {33, 37, 49, 53, 1, 5, 17, 21},
                                                            {41, 45, 57, 61, 9, 13, 25, 29}}};
    // Words of the same column, for the two rows of eight pixels that fill it.
    constexpr std::array<int, 16> wordOfPixel{0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15};
    const int column = y / 4;
    const int byte = (evenColumn.at(y % 4).at(x % 8) + (x % 16 < 8 ? 0 : 2)) ^ (column % 2 == 0 ? 0 : 32);
    const auto pixel = static_cast<int>(std::ranges::find(wordOfPixel, byte / 4) - wordOfPixel.begin());
    return {x / 16 * 8 + pixel % 8, column * 2 + pixel / 8, byte % 4};
}

std::string packetBytes(int width, int height, std::string_view data) {
    return ByteWriter()
        .u64(0x1000000000000003ULL, 0x0E, 0, 0x51)
        .u32(width, height)
        .u64(0x52, 0, 0x53, 0x0800000000000000ULL | data.size() / 16, 0)
        .bytes(data)
        .str();
}

std::string levelPacket(const TestTexture& texture, int level, std::vector<Color>& palette) {
    const int width = texture.image.width >> level;
    const int height = texture.image.height >> level;
    const int across = std::max(width, texture.depth == 8 ? 16 : 32) / 2;
    const int down = std::max(height, 4) / 2;
    std::string data(static_cast<std::size_t>(across * down * texture.depth / 2), '\0');
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Color color = texture.image.at(x << level, y << level);
            const auto index = std::find(palette.begin(), palette.end(), color) - palette.begin();
            if (index == std::ssize(palette)) {
                palette.push_back(color);
            }
            const TransferSlot slot = slotOf(x, y);
            const int bit = ((slot.y * across + slot.x) * 4 + slot.element) * texture.depth;
            data[bit / 8] = static_cast<char>(data[bit / 8] | index << bit % 8);
        }
    }
    return packetBytes(across, down, data);
}

std::string palettePacket(std::vector<Color> palette, int depth) {
    if (palette.size() > std::size_t{1} << depth) {
        throw std::invalid_argument("the picture has too many colours for its depth");
    }
    palette.resize(depth == 8 ? 256 : 24);
    // In each 32 of 256 colours, the second eight and the third change places.
    for (auto group = palette.begin(); depth == 8 && group != palette.end(); group += 32) {
        std::swap_ranges(group + 8, group + 16, group + 16);
    }
    ByteWriter data;
    for (const Color color : palette) {
        data.u8(color.r, color.g, color.b, (color.a * 128 + 254) / 255);
    }
    return depth == 8 ? packetBytes(16, 16, data.str()) : packetBytes(8, 3, data.str());
}

std::string textureBytes(const TestTexture& texture) {
    std::vector<Color> colors;
    std::string texels;
    for (int level = 0; level < texture.levels; ++level) {
        texels += levelPacket(texture, level, colors);
    }
    texels.append(texture.spareBytes, '\xFF');
    const std::string palette = palettePacket(colors, texture.depth);
    const int format = 0x0504 | (texture.depth == 8 ? 0x2000 : 0x4000) | (texture.levels > 1 ? 0x8000 : 0);
    ByteWriter header;
    header.u32(texture.image.width, texture.image.height, texture.depth).u16(format, 2).junk(12);
    header.u32((texture.levels - 1) << 2).junk(16).u32(texels.size(), palette.size(), 0x800, 0xFC0);
    return sectionBytes(
        0x15, sectionBytes(0x01, ByteWriter().text("PS2", 4).u32(texture.clamped ? 0x3306 : 0x1102).str()) +
                  stringSectionBytes(texture.name) + stringSectionBytes("") +
                  sectionBytes(0x01, sectionBytes(0x01, header.str()) + sectionBytes(0x01, texels + palette)) +
                  sectionBytes(0x03, sectionBytes(0x110, ByteWriter().u32(0xFC0).str())));
}

} // namespace

std::string dictionaryBytes(const std::vector<TestTexture>& textures) {
    std::string body = sectionBytes(0x01, ByteWriter().u16(textures.size(), 6).str());
    for (const TestTexture& texture : textures) {
        body += textureBytes(texture);
    }
    return sectionBytes(0x16, body + sectionBytes(0x03, ""));
}

Image checkerImage(int width, int height, int square, Color first, Color second) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image.at(x, y) = (x / square + y / square) % 2 == 0 ? first : second;
        }
    }
    return image;
}

} // namespace stillwell::test
