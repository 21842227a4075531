#pragma once

#include "base/geometry.h"
#include "base/image.h"

#include <string_view>

namespace stillwell::content {

// `shape` is the width and height that the picture will cover. Both are clear where nothing is sprayed.

/// Fat, overlapping letters with an outline, on a cloud.
Image paintGraffiti(std::string_view text, Vec3 color, Vec2 shape, std::uint32_t seed);

/// A few writers' scrawled signatures.
Image paintScrawls(Vec2 shape, std::uint32_t seed);

} // namespace stillwell::content
