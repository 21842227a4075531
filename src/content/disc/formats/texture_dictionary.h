#pragma once

#include "base/image.h"
#include "content/disc/byte_reader.h"

#include <vector>

namespace stillwell::content::disc {

/// A texture as the console's graphics chip takes it. It is checked whole when it is read, and decoded on demand.
struct NativeTexture {
    std::string name;
    int width = 0;
    int height = 0;
    int depth = 0;            ///< Bits in a texel: 4 or 8.
    std::uint16_t format = 0; ///< RenderWare's flags for the raster.
    bool clampsU = false;
    bool clampsV = false;
    int storedWidth = 0;        ///< Texels. A small texture is the top left corner of a larger transfer.
    ByteReader texels;          ///< The largest level, in the order of the chip's memory.
    std::vector<Color> palette; ///< In the texels' order, with the console's alpha, in which 128 is opaque.
};

/// The next section of the stream, which is passed. Throws Damage.
std::vector<NativeTexture> readTextureDictionary(ByteReader& stream);

/// The first texture of a chunk's dictionary, which is what a model or a sheet takes. Throws Damage.
NativeTexture readFirstTexture(ByteReader chunk);

/// Straight alpha, with 255 as opaque. It cannot fail for a texture that was read.
Image decodeTexture(const NativeTexture& texture);

/// Where texel (x, y) lies among the stored bytes, or nibbles.
constexpr int swizzledPosition(int x, int y, int storedWidth) {
    const int row = 2 * (y / 4) + y % 2;
    const int column = 8 * (x / 16) + (x + 4 * ((y / 2 + y / 4) % 2)) % 8;
    return 4 * (row * (storedWidth / 2) + column) + (y / 2) % 2 + 2 * ((x / 8) % 2);
}

} // namespace stillwell::content::disc
