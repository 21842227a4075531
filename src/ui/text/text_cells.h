#pragma once

#include "ui/text/text_style.h"

#include <string>
#include <vector>

namespace stillwell::ui {

/// One character of a text, with the markup that was in force at it.
struct TextCell {
    enum class Kind : std::uint8_t { Letter, Space, Icon, KeyCap, KeyLetter, Break };

    const Glyph* glyph = nullptr;
    const Sprite* icon = nullptr;
    Kind kind = Kind::Letter;
    Align lineAlign = Align::Left;
    Align runAlign = Align::Left;
    bool startsRun = false; ///< It follows a tag.
    bool backed = false;
    bool onLastLine = false;
    Color color;
    float scale = 1;
    float advance = 0; ///< GUI units. For a break, how much further than usual the next line drops.
    float width = 0;   ///< Of a key cap, whose letters follow it.
    Vec2 pen{};        ///< GUI units from the text's own position, once laid out.
};

/// A text with its markup worked out. Its memory is reused from one text to the next.
struct TextCells {
    std::vector<TextCell> cells;
    std::string plain;       ///< UTF-8 without markup and pictures, with '\n' for a forced break.
    float wrapWidth = 0;     ///< The style's, unless the markup sets one.
    bool changeable = false; ///< It pulses, moves or names keys, so it must be read again for every frame.

    void read(std::string_view text, const TextStyle& style, const TextSetting& setting);
};

} // namespace stillwell::ui
