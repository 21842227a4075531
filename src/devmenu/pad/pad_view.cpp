#include "devmenu/pad/pad_view.h"

#include "devmenu/pad/footer.h"
#include "devmenu/pad/metrics.h"
#include "devmenu/pad/row_painter.h"
#include "devmenu/palette.h"

namespace stillwell::devmenu {
namespace {

constexpr std::size_t visibleRows = PadMenu::rowsPerPage;
constexpr float listMargin = 6;

/// Pages nearest the root give way when the trail is too long.
std::string breadcrumb(const Brush& brush, const std::vector<PadMenu::Crumb>& trail, float width) {
    std::string text = trail.size() > 1 ? trail.back().label : "Debug";
    for (std::size_t index = trail.size() - 1; index-- > 0;) {
        std::string longer = fmt::format("{} › {}", index == 0 ? "Debug" : trail[index].label, text);
        if (brush.width(longer, metrics::bodySize) + 2 * metrics::bodySize > width) {
            return "… › " + text;
        }
        text = std::move(longer);
    }
    return text;
}

void drawTitle(const Brush& brush, const PadMenu& pad, const PadMenu::Listing& listing) {
    const Rect bar = metrics::strip(metrics::margin, metrics::titleHeight);
    brush.box(bar, palette::well);
    brush.box({bar.x, bar.bottom() - 3, bar.width, 3}, palette::accent);
    Rect room = metrics::padded(bar);
    const std::size_t count = listing.items->size();
    room.width -= brush.textAtRight(fmt::format("{} / {}", std::min(listing.cursor + 1, count), count), room,
                                    {metrics::smallSize, palette::dim});
    brush.text(breadcrumb(brush, pad.trail(), room.width), room, {metrics::bodySize, palette::accent});
}

void drawScrollBar(const Brush& brush, const Rect& rows, std::size_t top, std::size_t count) {
    constexpr float width = 4;
    const float length = std::max(rows.height * visibleRows / static_cast<float>(count), 16.0F);
    const float share = static_cast<float>(top) / static_cast<float>(count - visibleRows);
    brush.box({rows.right() - width, rows.y + (rows.height - length) * share, width, length}, palette::dim.faded(0.6F));
}

/// Stacks boxes down the screen's right edge.
class Corner {
public:
    explicit Corner(const Brush& brush) : brush_(brush) {}

    void line(std::string_view text) {
        const float width = std::min(brush_.width(text, metrics::smallSize) + 2 * inset, brush_.screenWidth() / 2);
        brush_.text(text, take(width), {metrics::smallSize, palette::text});
    }

    void watch(const Node& node, const Watch& watch) {
        constexpr float width = 380;
        Rect room = take(width);
        const Rect valueRoom{room.x + room.width / 4, room.y, room.width * 3 / 4, room.height};
        room.width -= brush_.textAtRight(shown(node.item), valueRoom, {metrics::smallSize, palette::reading}) + inset;
        brush_.text(watch.label, room, {metrics::smallSize, palette::text});
        if (watch.channel != nullptr) {
            const Rect plot{right() - width, y_, width, 70};
            drawPlotBox(brush_, *watch.channel, plot);
            y_ = plot.bottom();
        }
    }

private:
    static constexpr float inset = 10;
    static constexpr float lineHeight = 30;

    [[nodiscard]] float right() const { return brush_.screenWidth() - metrics::margin; }

    Rect take(float width) {
        const Rect box{right() - width, y_, width, lineHeight};
        brush_.box(box, palette::panel.faded(0.85F));
        y_ = box.bottom();
        return {box.x + inset, box.y, box.width - 2 * inset, box.height};
    }

    const Brush& brush_;
    float y_ = metrics::margin;
};

} // namespace

void PadView::draw(PadMenu& pad, DrawList& list, const Screen& screen) {
    if (!pad.isOpen()) {
        return;
    }
    const Brush brush(list, *typeface_, screen);
    const PadMenu::Listing listing = pad.listing();
    drawTitle(brush, pad, listing);

    // The cursor stays in the middle of a long list, so what is drawn depends on nothing but the menu's state.
    const std::size_t count = listing.items->size();
    const std::size_t rows = std::clamp<std::size_t>(count, 1, visibleRows);
    const std::size_t top = std::min(listing.cursor - std::min(listing.cursor, rows / 2), std::max(count, rows) - rows);
    const Rect body = metrics::strip(metrics::margin + metrics::titleHeight,
                                     metrics::rowHeight * static_cast<float>(rows) + 2 * listMargin);
    brush.box(body, palette::panel);
    Rect row = metrics::strip(body.y + listMargin, metrics::rowHeight);
    if (count == 0) {
        brush.text("Nothing here yet", metrics::padded(row), {metrics::bodySize, palette::dim});
    }
    for (std::size_t index = top; index < std::min(top + rows, count); ++index, row.y += row.height) {
        const Node& node = *(*listing.items)[index];
        RowPainter painter(brush, row, index == listing.cursor);
        if (index == listing.cursor && pad.editor() != nullptr) {
            painter.drawTyping(node.caption(), *pad.editor());
        } else {
            painter.draw(node.item, pad.menu().isPinned(node));
        }
    }
    if (count > rows) {
        drawScrollBar(brush, body, top, count);
    }
    drawFooter(brush, body.bottom(), pad, listing);
}

void PadView::drawCorner(const Lines& lines, Menu* pinned, DrawList& list, const Screen& screen) {
    const Brush brush(list, *typeface_, screen);
    Corner corner(brush);
    for (const std::string& line : lines) {
        corner.line(line);
    }
    if (pinned == nullptr || pinned->pins().empty()) {
        return;
    }
    for (const auto items = pinned->children(**pinned->find(Menu::favourites)); const NodePtr& node : *items) {
        if (const auto* watch = std::get_if<Watch>(&node->item)) {
            corner.watch(*node, *watch);
        }
    }
}

} // namespace stillwell::devmenu
