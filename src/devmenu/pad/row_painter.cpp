#include "devmenu/pad/row_painter.h"

#include "devmenu/item_access.h"
#include "devmenu/pad/metrics.h"
#include "devmenu/palette.h"

namespace stillwell::devmenu {

using metrics::bodySize;
using metrics::smallSize;

RowPainter::RowPainter(const Brush& brush, const Rect& row, bool selected)
    : brush_(brush), room_(metrics::padded(row)), selected_(selected) {
    if (selected) {
        brush.box(row, palette::accent.faded(0.17F));
        brush.box({row.x, row.y, 5, row.height}, palette::accent);
    }
}

void RowPainter::draw(const Item& item, bool pinned) {
    const Caption& caption = captionOf(item);
    const float labelWidth = brush_.width(caption.label, bodySize) + (pinned ? bodySize : 0) + metrics::gap;
    valueWidth_ = std::max(room_.width - labelWidth, room_.width * 0.4F);
    shown_ = std::holds_alternative<Log>(item) ? "" : shown(item);
    std::visit(*this, item);
    takeRight(caption.tag, {smallSize, palette::dim}, room_.width - labelWidth);
    const float used = brush_.text(caption.label, room_, {bodySize, selected_ ? white : palette::text});
    if (pinned) {
        brush_.text("★", {room_.x + used + 6, room_.y, bodySize, room_.height}, {smallSize, palette::accent});
    }
}

void RowPainter::drawTyping(const Caption& caption, const LineEditor& editor) {
    const float label =
        brush_.text(caption.label, {room_.x, room_.y, room_.width / 3, room_.height}, {bodySize, palette::dim});
    const Rect field{room_.x + label + metrics::gap, room_.y + 3, room_.width - label - metrics::gap, room_.height - 6};
    brush_.box(field, palette::well);
    const Rect inside{field.x + 8, field.y, field.width - 16, field.height};

    // The line scrolls to keep the caret in view.
    const std::u32string_view characters = editor.characters();
    std::size_t first = editor.caret();
    const auto widthAt = [&](std::size_t index) {
        return brush_.width(encoded(characters.substr(index, 1)), bodySize);
    };
    float caret = 0;
    for (; first > 0 && caret + widthAt(first - 1) < inside.width - bodySize; --first) {
        caret += widthAt(first - 1);
    }
    if (editor.caret() > 0) {
        const float under = widthAt(editor.caret() - 1);
        brush_.box({inside.x + caret - under, inside.y + 2, under, inside.height - 4}, palette::accent.faded(0.4F));
    }
    brush_.box({inside.x + caret, inside.y + 2, 2, inside.height - 4}, palette::accent);
    brush_.text(encoded(characters.substr(first)), inside, {bodySize, white});
}

void RowPainter::takeRight(std::string_view text, const Lettering& lettering, float mostWidth) {
    if (!text.empty() && mostWidth > lettering.size) {
        const Rect end{room_.right() - mostWidth, room_.y, mostWidth, room_.height};
        room_.width -= brush_.textAtRight(text, end, lettering) + metrics::gap;
    }
}

void RowPainter::value(std::string_view text, Color color) {
    takeRight(text, {bodySize, color}, valueWidth_);
}

void RowPainter::adjustable(std::string_view text) {
    if (!selected_) {
        value(text, palette::text);
        return;
    }
    valueWidth_ -= 2 * bodySize;
    value("›", palette::accent);
    value(text, palette::accent);
    value("‹", palette::accent);
}

void RowPainter::operator()(const Action& /*action*/) {
    if (selected_) {
        value("→", palette::accent);
    }
}

void RowPainter::operator()(const Toggle& toggle) {
    const bool on = toggle.get();
    const Rect track{room_.right() - 42, room_.centre().y - 10, 42, 20};
    brush_.box(track, on ? palette::good.brightened(0.45F) : palette::control);
    brush_.box({track.x + (on ? 23.0F : 3.0F), track.y + 3, 16, 14}, on ? palette::good : palette::dim);
    room_.width -= track.width + metrics::gap;
    takeRight(shown_, {smallSize, on ? palette::good : palette::dim}, valueWidth_);
}

void RowPainter::operator()(const Number& number) {
    adjustable(shown_);
    if (selected_ && number.bounded && number.maximum > number.minimum) {
        const double share = std::clamp((number.get() - number.minimum) / (number.maximum - number.minimum), 0.0, 1.0);
        const Rect bar = metrics::padded(metrics::strip(room_.bottom() - 3, 3));
        brush_.box(bar, palette::control);
        brush_.box({bar.x, bar.y, bar.width * static_cast<float>(share), bar.height}, palette::accent);
    }
}

void RowPainter::operator()(const Choice& /*choice*/) {
    adjustable(shown_.empty() ? "–" : shown_);
}

void RowPainter::operator()(const Text& /*text*/) {
    value(shown_.empty() ? "…" : shown_, selected_ ? palette::accent : palette::text);
}

void RowPainter::operator()(const Submenu& /*submenu*/) {
    value("›", selected_ ? palette::accent : palette::dim);
}

void RowPainter::operator()(const Watch& /*watch*/) {
    value(shown_, palette::reading);
}

void RowPainter::operator()(const Log& log) {
    const std::size_t count = log.get().size();
    takeRight(fmt::format("{} line{}", count, count == 1 ? "" : "s"), {smallSize, palette::dim}, valueWidth_);
}

} // namespace stillwell::devmenu
