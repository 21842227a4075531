#pragma once

#include "content/builtin/artwork/outline.h"

#include <stb_truetype.h>

#include <string_view>

namespace stillwell::content {

/// An embedded font's letter shapes. stb can make distance fields itself, but not from OpenType's cubic curves.
class OutlineFont {
public:
    explicit OutlineFont(std::string_view embeddedName);

    [[nodiscard]] bool has(char32_t character) const;
    /// In capital heights.
    [[nodiscard]] float advance(char32_t character) const;
    /// Adds the character with its pen at `pen` on the baseline, y down, and capitals `capitalHeight` tall.
    void addCharacter(Outline& outline, char32_t character, Vec2 pen, float capitalHeight) const;

private:
    stbtt_fontinfo font_{};
    float capitalUnits_ = 0;
};

} // namespace stillwell::content
