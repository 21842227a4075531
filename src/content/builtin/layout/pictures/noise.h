#pragma once

#include "base/geometry.h"

#include <cstdint>

namespace stillwell::content {

/// A number from 0 to 1 that belongs to a cell of a grid.
inline float cellValue(int x, int y, std::uint32_t seed) {
    std::uint32_t bits =
        static_cast<std::uint32_t>(x) * 0x8DA6B343U + static_cast<std::uint32_t>(y) * 0xD8163841U + seed * 0xCB1AB31FU;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 12)) * 0x297A2D39U;
    return static_cast<float>((bits ^ (bits >> 15)) >> 8) * 0x1p-24F;
}

/// Smooth noise from 0 to 1 that repeats with period 1 in `uv`. Its coarsest octave has `cells` cells, a power of two
/// each way, and each further one twice as many.
float tilingNoise(Vec2 uv, glm::ivec2 cells, int octaves, std::uint32_t seed);

} // namespace stillwell::content
