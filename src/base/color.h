#pragma once

#include "base/fields.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

namespace stillwell {

/// sRGB with straight alpha, each 0-255.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;
    STILLWELL_FIELDS(r, g, b, a)

    bool operator==(const Color&) const = default;

    [[nodiscard]] constexpr Color withAlpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }
    /// Multiplies alpha by `opacity`.
    [[nodiscard]] constexpr Color faded(float opacity) const { return {r, g, b, channel(a * opacity)}; }
    /// Multiplies red, green and blue by `factor`.
    [[nodiscard]] constexpr Color brightened(float factor) const {
        return {channel(r * factor), channel(g * factor), channel(b * factor), a};
    }

    /// Clamps and truncates.
    static constexpr std::uint8_t channel(float value) {
        return static_cast<std::uint8_t>(std::min(std::max(0.0F, value), 255.0F));
    }
};

/// Tints: each channel as a fraction of the other's.
constexpr Color operator*(Color a, Color b) {
    const auto product = [](int x, int y) { return static_cast<std::uint8_t>(x * y / 255); };
    return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

constexpr Color mix(Color from, Color to, float share) {
    const auto blend = [share](float a, float b) { return Color::channel(a + (b - a) * share); };
    return {blend(from.r, to.r), blend(from.g, to.g), blend(from.b, to.b), blend(from.a, to.a)};
}

/// RRGGBB or RRGGBBAA.
std::optional<Color> parseHexColor(std::string_view digits);

constexpr Color white{255, 255, 255};
constexpr Color black{0, 0, 0};

} // namespace stillwell
