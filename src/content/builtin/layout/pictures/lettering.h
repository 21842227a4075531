#pragma once

#include "content/builtin/layout/pictures/canvas.h"

#include <string_view>

namespace stillwell::content {

enum class SignFont : std::uint8_t { Headline, Heavy, Text };

/// Each character of UTF-8 text, as text of its own.
std::vector<std::string_view> charactersOf(std::string_view text);

/// A line of text as distances from its outline, from which it can be fattened, outlined or made to glow.
class Lettering {
public:
    /// Centres the text on the origin, with capitals as tall as `room`, narrowed if it would be wider.
    /// `tracking` is extra space between letters, as a share of their height. Distances reach `margin` pixels out.
    Lettering(std::string_view text, SignFont face, Vec2 room, float margin, float tracking = 0.08F);

    /// In pixels, negative inside a stroke.
    [[nodiscard]] float distanceAt(Vec2 point) const;
    [[nodiscard]] Vec2 extent() const { return size_; }

private:
    void spreadDistances();

    glm::ivec2 size_;
    std::vector<float> distances_;
};

/// Plain letters, centred in an area.
void writeText(Canvas& canvas, const Rect& area, std::string_view text, SignFont face, Vec3 color);

} // namespace stillwell::content
