#pragma once

#include "base/color.h"
#include "base/result.h"

#include <string>
#include <string_view>
#include <vector>

namespace stillwell {

/// Pixels in rows from the top.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;

    Image() = default;
    Image(int columns, int rows, Color fill = {})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

constexpr int maxImageSide = 8192;

std::string encodePng(const Image& image);
Result<Image> decodeImage(std::string_view bytes);

} // namespace stillwell
