#pragma once

#include "base/geometry.h"
#include "base/image.h"

#include <string_view>

namespace stillwell::content {

// `shape` is the width and height that the picture will cover.

/// A painted board. Its letters are pale or dark, whichever shows on `color`.
Image paintSign(std::string_view text, Vec3 color, Vec2 shape);

/// Glowing tubes on a dark board. In a tall shape the letters stand one above another.
Image paintNeon(std::string_view text, Vec3 color, Vec2 shape);

/// A torn bill, with each word of its text on a line.
Image paintPoster(std::string_view text, Vec3 color);

} // namespace stillwell::content
