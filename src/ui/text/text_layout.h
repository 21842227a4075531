#pragma once

#include "ui/text/text_cells.h"

#include <span>

namespace stillwell::ui {

/// A text broken into lines and aligned. Its position is the middle of its first line, at the side it is aligned to.
class TextLayout {
public:
    void set(std::string_view text, const TextStyle& style, const TextSetting& setting);

    [[nodiscard]] std::span<const TextCell> cells() const { return text_.cells; }
    [[nodiscard]] std::string_view plain() const { return text_.plain; }
    [[nodiscard]] const TextStyle& style() const { return style_; }
    /// GUI units from the text's position.
    [[nodiscard]] const Rect& bounds() const { return bounds_; }
    [[nodiscard]] int lineCount() const { return lineCount_; }
    [[nodiscard]] bool changeable() const { return text_.changeable; }

    /// Takes on another style's opacities, on which no line's layout depends.
    void fadeLike(const TextStyle& style) {
        style_.opacity = style.opacity;
        style_.lastLineOpacity = style.lastLineOpacity;
    }

private:
    void placeLine(std::span<TextCell> line, float drop);

    TextCells text_;
    TextStyle style_;
    Rect bounds_;
    int lineCount_ = 0;
    float lineY_ = 0;
    float lineScale_ = 0;
};

} // namespace stillwell::ui
