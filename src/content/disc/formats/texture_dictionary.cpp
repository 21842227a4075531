#include "content/disc/formats/texture_dictionary.h"

#include "content/disc/formats/renderware.h"

#include <algorithm>
#include <array>

namespace stillwell::content::disc {
namespace {

constexpr std::uint32_t ps2Platform = 0x00325350; // "PS2"
constexpr std::uint32_t clampAddressing = 3;
constexpr std::uint16_t packetLayout = 2;
constexpr std::uint32_t maxTextureSide = 1024; // The chip's own limit.
constexpr std::size_t packetHeaderBytes = 80;
constexpr int opaqueAlpha = 128;

int readTextureSide(ByteReader& header) {
    const std::uint32_t side = header.u32();
    header.require(std::has_single_bit(side) && side <= maxTextureSide, "a texture's side is no power of two to 1024");
    return static_cast<int>(side);
}

void readLargestLevel(ByteReader packet, NativeTexture& texture) {
    // Four texels travel as one pixel of a wider format, so the rectangle has half the width and half the height.
    const std::uint64_t storedWidth = std::uint64_t{packet.at(0x20).u32()} * 2;
    const std::uint64_t storedHeight = std::uint64_t{packet.at(0x24).u32()} * 2;
    packet.require(storedWidth >= static_cast<std::uint64_t>(texture.width) && storedWidth <= maxTextureSide &&
                       storedHeight >= static_cast<std::uint64_t>(texture.height) && storedHeight <= maxTextureSide &&
                       storedWidth % 16 == 0 && storedHeight % 4 == 0,
                   "the size of this transfer does not suit its texture");
    texture.storedWidth = static_cast<int>(storedWidth);
    packet.skip(packetHeaderBytes);
    texture.texels = packet.take(storedWidth * storedHeight * texture.depth / 8);
}

std::vector<Color> readPalette(ByteReader packet, int depth) {
    packet.skip(packetHeaderBytes);
    std::vector<Color> palette(std::size_t{1} << depth);
    for (std::size_t i = 0; i < palette.size(); ++i) {
        // The chip keeps 256 colours with bits 3 and 4 of their numbers exchanged.
        const std::size_t texel = depth == 8 ? (i & ~0x18U) | (i & 0x08) << 1 | (i & 0x10) >> 1 : i;
        palette[texel] = {packet.u8(), packet.u8(), packet.u8(), packet.u8()};
    }
    return palette;
}

void readRaster(ByteReader raster, NativeTexture& texture) {
    ByteReader header = readSection(raster, SectionType::Data);
    texture.width = readTextureSide(header);
    texture.height = readTextureSide(header);
    texture.depth = header.i32();
    header.require(texture.depth == 4 || texture.depth == 8, "only textures of 16 or 256 colours can be read");
    texture.format = header.u16();
    header.require(header.u16() == packetLayout, "this texture is not stored as transfer packets");

    ByteReader packets = readSection(raster, SectionType::Data);
    readLargestLevel(packets.take(header.at(0x30).u32()), texture);
    texture.palette = readPalette(packets, texture.depth);
}

NativeTexture readNativeTexture(ByteReader body) {
    ByteReader data = readSection(body, SectionType::Data);
    data.require(data.u32() == ps2Platform, "this texture is not for the PlayStation 2");
    const std::uint32_t sampler = data.u32();
    NativeTexture texture{.name = readStringSection(body),
                          .clampsU = (sampler >> 8 & 0xF) == clampAddressing,
                          .clampsV = (sampler >> 12 & 0xF) == clampAddressing};
    readStringSection(body); // The name of its mask.
    readRaster(readSection(body, SectionType::Data), texture);
    return texture;
}

} // namespace

std::vector<NativeTexture> readTextureDictionary(ByteReader& stream) {
    ByteReader body = readSection(stream, SectionType::TextureDictionary);
    std::vector<NativeTexture> textures;
    for (int left = readSection(body, SectionType::Data).u16(); left > 0; --left) {
        textures.push_back(readNativeTexture(readSection(body, SectionType::NativeTexture)));
    }
    return textures;
}

NativeTexture readFirstTexture(ByteReader chunk) {
    std::vector<NativeTexture> textures = readTextureDictionary(chunk);
    chunk.require(!textures.empty(), "the dictionary before this holds no texture");
    return std::move(textures.front());
}

Image decodeTexture(const NativeTexture& texture) {
    std::array<Color, 256> colors;
    std::ranges::transform(texture.palette, colors.begin(), [](Color stored) {
        return stored.withAlpha(static_cast<std::uint8_t>(std::min(255, 255 * stored.a / opaqueAlpha)));
    });
    // A position is a part that depends on the row alone, and one that repeats every eight rows.
    constexpr int period = 8;
    std::vector<int> positions(static_cast<std::size_t>(texture.width) * period);
    for (int i = 0; i < texture.width * period; ++i) {
        positions[i] = swizzledPosition(i % texture.width, i / texture.width, texture.storedWidth);
    }
    const std::string_view stored = texture.texels.rest();
    Image image(texture.width, texture.height);
    for (int y = 0; y < image.height; ++y) {
        const int bandStart = y / period * period * texture.storedWidth;
        for (int x = 0; x < image.width; ++x) {
            const int position = bandStart + positions[y % period * image.width + x];
            const auto byte = static_cast<std::uint8_t>(stored[texture.depth == 8 ? position : position / 2]);
            image.at(x, y) = colors[texture.depth == 8 ? byte : byte >> (position % 2 * 4) & 0xF];
        }
    }
    return image;
}

} // namespace stillwell::content::disc
