#include "ui/text/text_layout.h"

#include <algorithm>

namespace stillwell::ui {
namespace {

using CellKind = TextCell::Kind;

/// How many of `cells` fit on one line, with the break or space that ends it.
std::size_t lineLength(std::span<const TextCell> cells, float wrapWidth) {
    float width = 0;
    std::size_t afterLastSpace = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const TextCell& cell = cells[i];
        if (cell.kind == CellKind::Break) {
            return i + 1;
        }
        // The game counts pictures for nothing, but here a key's name would then push the hint box onto the radar.
        width += cell.advance;
        if (cell.kind == CellKind::Space) {
            afterLastSpace = i + 1;
        } else if (wrapWidth > 0 && width > wrapWidth && i > 0 &&
                   (afterLastSpace > 0 || cell.kind != CellKind::KeyLetter)) {
            return afterLastSpace > 0 ? afterLastSpace : i;
        }
    }
    return cells.size();
}

float alignmentShift(Align align, float width) {
    return -width * static_cast<float>(align) / 2;
}

float runWidth(std::span<const TextCell> cells) {
    float width = cells.front().advance;
    for (std::size_t i = 1; i < cells.size() && !cells[i].startsRun; ++i) {
        width += cells[i].advance;
    }
    return width;
}

} // namespace

void TextLayout::set(std::string_view text, const TextStyle& style, const TextSetting& setting) {
    style_ = style;
    text_.read(text, style, setting);
    bounds_ = {};
    lineCount_ = 0;
    lineY_ = 0;

    float drop = 0;
    std::size_t lastForcedLine = 0;
    for (std::span<TextCell> rest = text_.cells; !rest.empty();) {
        std::span<TextCell> line = rest.first(lineLength(rest, text_.wrapWidth));
        rest = rest.subspan(line.size());
        const TextCell& last = line.back();
        const bool forced = last.kind == CellKind::Break;
        placeLine(forced || (last.kind == CellKind::Space && !rest.empty()) ? line.first(line.size() - 1) : line, drop);
        drop = forced ? last.advance : 0;
        lastForcedLine = forced ? text_.cells.size() - rest.size() : lastForcedLine;
    }
    for (TextCell& cell : std::span(text_.cells).subspan(lastForcedLine)) {
        cell.onLastLine = true;
    }
}

void TextLayout::placeLine(std::span<TextCell> line, float drop) {
    float scale = line.empty() ? style_.scale : 0;
    float left = 0;
    float right = 0;
    float x = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        TextCell& cell = line[i];
        if (cell.runAlign != Align::Left && (cell.startsRun || i == 0)) {
            x += alignmentShift(cell.runAlign, runWidth(line.subspan(i)));
            left = std::min(left, x);
        }
        cell.pen.x = x;
        x += cell.advance;
        right = std::max(right, x);
        scale = std::max(scale, cell.scale);
    }

    lineY_ += lineCount_ > 0 ? linePitch * (lineScale_ + scale) / 2 + drop : 0;
    lineScale_ = scale;
    const float shift = alignmentShift(line.empty() ? style_.align : line.front().lineAlign, x);
    for (TextCell& cell : line) {
        cell.pen += Vec2(shift, lineY_);
    }

    const float height = fontCell.y * scale;
    const Rect box{left + shift, lineY_ - height / 2, right - left, height};
    // Empty lines at the top only move the text down.
    bounds_ = bounds_.width > 0 ? bounds_.joinedWith(box) : box;
    ++lineCount_;
}

} // namespace stillwell::ui
