#pragma once

#include "base/image.h"

#include <string>
#include <vector>

namespace stillwell::test {

struct TestTexture {
    std::string name;
    Image image;   ///< Its sides are powers of two. It has at most 16 or 256 colours.
    int depth = 8; ///< 4 or 8.
    int levels = 1;
    bool clamped = false;
    int spareBytes = 0; ///< Between the texels and the palette.
};

/// A RenderWare section of type 0x16.
std::string dictionaryBytes(const std::vector<TestTexture>& textures);

/// Squares of two colours, `square` texels on a side.
Image checkerImage(int width, int height, int square, Color first, Color second);

} // namespace stillwell::test
