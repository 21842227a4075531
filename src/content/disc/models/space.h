#pragma once

#include "base/geometry.h"
#include "content/disc/byte_reader.h"

#include <cmath>

namespace stillwell::content::disc {

/// RenderWare's y is up, where the game's z is. The same turn takes a clump's axes to a pose's.
constexpr Mat4 toGameAxes{Vec4{1, 0, 0, 0}, Vec4{0, 0, 1, 0}, Vec4{0, -1, 0, 0}, Vec4{0, 0, 0, 1}};

inline Vec3 inGameAxes(Vec3 stored) {
    return toGameAxes * Vec4(stored, 0);
}

/// Metres. No level comes near it, and the simulation reaches no further.
constexpr float farthestCoordinate = 20'000;

inline float readCoordinate(ByteReader& bytes) {
    const float value = bytes.f32();
    bytes.require(std::abs(value) <= farthestCoordinate, "the coordinate before this is over 20 km");
    return value;
}

inline Vec3 readPoint(ByteReader& bytes) {
    return Vec3{readCoordinate(bytes), readCoordinate(bytes), readCoordinate(bytes)};
}

/// Right, up, at and position, with `gap` bytes after each.
inline Mat4 readFrame(ByteReader& bytes, std::size_t gap) {
    Mat4 frame{1};
    for (int column = 0; column < 4; ++column) {
        frame[column] = Vec4(readPoint(bytes), frame[column].w);
        bytes.skip(gap);
    }
    return frame;
}

} // namespace stillwell::content::disc
