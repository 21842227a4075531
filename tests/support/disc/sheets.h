#pragma once

#include "base/geometry.h"
#include "support/disc/containers.h"
#include "support/disc/textures.h"

namespace stillwell::test {

/// A sheet's two chunks. `rectangles` are in texels, and are written a quarter of a texel in, as the disc has them.
std::vector<TestChunk> sheetChunks(const TestTexture& texture, const std::vector<Rect>& rectangles,
                                   int firstGlyph = -1);

/// A font sheet of blocky capitals and digits, 5 texels by 7 in cells of 6 by 14. Small letters look like capitals.
/// The rectangles before `firstGlyph` are empty, but for a green square at 69.
std::vector<TestChunk> fontChunks(const std::string& name, int firstGlyph, Color ink);

} // namespace stillwell::test
