#include "devmenu/pad/footer.h"

#include "base/fields.h"
#include "devmenu/pad/metrics.h"
#include "devmenu/palette.h"

#include <fmt/format.h>

#include <span>

namespace stillwell::devmenu {
namespace {

using metrics::smallLine;
using metrics::smallSize;

constexpr float textWidth = metrics::panelWidth - 2 * metrics::padding;
constexpr float footerBottom = 1080 - metrics::margin;
constexpr float hintsHeight = 40;
constexpr float sectionMargin = 9;

struct Hint {
    std::string_view button;
    Color color;
    std::string_view does;
};

constexpr Color crossBlue{138, 180, 255};
constexpr Color squarePink{240, 150, 215};

std::vector<Hint> hintsFor(const PadMenu& pad, const Node* node) {
    if (pad.editor() != nullptr) {
        return {{"↑↓", palette::text, "Turn"}, {"✗", crossBlue, "Enter"},      {"○", palette::error, "Cancel"},
                {"□", squarePink, "Delete"},   {"△", palette::good, "Finish"}, {"L1", palette::text, "History"}};
    }
    std::vector<Hint> hints;
    if (node != nullptr) {
        const auto cross = [](std::string_view does) { return std::vector<Hint>{{"✗", crossBlue, does}}; };
        hints = std::visit(Overloaded{
                               [&](const Action&) { return cross("Run"); },
                               [&](const Toggle&) { return cross("Flip"); },
                               [&](const Choice&) { return cross("Next"); },
                               [&](const Text&) { return cross("Type"); },
                               [&](const Submenu&) { return cross("Open"); },
                               [&](const Number&) {
                                   return std::vector<Hint>{cross("Type")[0],
                                                            {"L2", palette::text, "Fine"},
                                                            {"R2", palette::text, "Coarse"}};
                               },
                               [](const Watch&) { return std::vector<Hint>{}; },
                               [](const Log&) { return std::vector<Hint>{{"‹ ›", palette::text, "Scroll"}}; },
                           },
                           node->item);
        hints.push_back({"□", squarePink, pad.menu().isPinned(*node) ? "Unpin" : "Pin"});
        if (node->caption().initial != Value()) {
            hints.push_back({"△", palette::good, "Reset"});
        }
    }
    hints.push_back({"○", palette::error, pad.trail().size() > 1 ? "Back" : "Close"});
    return hints;
}

/// The selected item if it passes the test, or else the page's first that does.
template <typename Kind, typename Test>
const Kind* featured(const PadMenu::Listing& listing, Test test) {
    const auto passing = [&](const Node* node) {
        const Kind* kind = node != nullptr ? std::get_if<Kind>(&node->item) : nullptr;
        return kind != nullptr && test(*kind) ? kind : nullptr;
    };
    const Kind* found = passing(listing.selected());
    for (const NodePtr& node : *listing.items) {
        found = found != nullptr ? found : passing(node.get());
    }
    return found;
}

/// Stacks the footer's sections, and leaves out what the screen has no room for.
class Footer {
public:
    Footer(const Brush& brush, float top) : brush_(brush), y_(top) {}

    void paragraph(std::string_view text, Color color, std::size_t mostLines) {
        lines(brush_.wrapped(text, smallSize, textWidth, mostLines), color, palette::panel);
    }

    void plot(const Watch& watch) {
        if (constexpr float height = 104; y_ + height + hintsHeight <= footerBottom) {
            const Rect section = metrics::padded(take(height, palette::panel));
            const Rect box{section.x, section.y + sectionMargin, section.width, height - 2 * sectionMargin};
            drawPlotBox(brush_, *watch.channel, box);
            brush_.text(watch.label, {box.x + 8, box.y, box.width / 2, smallLine}, {smallSize, palette::dim});
        }
    }

    void log(const Log& log, std::size_t scroll) {
        constexpr std::size_t mostEntryLines = 3;
        const std::size_t room = std::min<std::size_t>(linesThatFit(), 10);
        Lines entries = log.get();
        entries.resize(entries.size() - std::min(scroll, entries.size()));
        Lines shown;
        for (; !entries.empty() && shown.size() < room; entries.pop_back()) {
            const Lines entry =
                brush_.wrapped(entries.back(), smallSize, textWidth, std::min(mostEntryLines, room - shown.size()));
            shown.insert(shown.begin(), entry.begin(), entry.end());
        }
        lines(shown, palette::text, palette::well);
    }

    void hints(std::span<const Hint> hints) {
        Rect room = metrics::padded(take(hintsHeight, palette::well));
        for (const Hint& hint : hints) {
            room.x += brush_.text(hint.button, room, {smallSize, hint.color}) + 6;
            room.x += brush_.text(hint.does, room, {smallSize, palette::dim}) + 18;
        }
    }

private:
    [[nodiscard]] std::size_t linesThatFit() const {
        return static_cast<std::size_t>(std::max(footerBottom - hintsHeight - 2 * sectionMargin - y_, 0.0F) /
                                        smallLine);
    }

    Rect take(float height, Color background) {
        const Rect section = metrics::strip(y_, height);
        brush_.box(section, background);
        y_ += height;
        return section;
    }

    void lines(const Lines& all, Color color, Color background) {
        const auto texts = std::span(all).first(std::min(all.size(), linesThatFit()));
        if (texts.empty()) {
            return;
        }
        const Rect section = take(smallLine * static_cast<float>(texts.size()) + 2 * sectionMargin, background);
        brush_.box({section.x, section.y, section.width, 1}, palette::control);
        Rect line = metrics::padded(metrics::strip(section.y + sectionMargin, smallLine));
        for (const std::string& text : texts) {
            brush_.text(text, line, {smallSize, color});
            line.y += smallLine;
        }
    }

    const Brush& brush_;
    float y_;
};

} // namespace

void drawPlotBox(const Brush& brush, const Channel& channel, const Rect& rect) {
    brush.box(rect, palette::well);
    brush.plot(channel, {rect.x, rect.y + smallLine, rect.width, rect.height - smallLine}, palette::reading);
    const auto [low, high] = channel.range();
    brush.textAtRight(fmt::format("{:.4g} to {:.4g}", low, high), {rect.x, rect.y, rect.width - 8, smallLine},
                      {smallSize, palette::dim});
}

void drawFooter(const Brush& brush, float top, const PadMenu& pad, const PadMenu::Listing& listing) {
    Footer footer(brush, top);
    const Node* node = listing.selected();
    if (node != nullptr) {
        // A row may have had to cut a long value short.
        const std::string value = std::holds_alternative<Watch>(node->item) ? shown(node->item) : "";
        if (brush.width(node->caption().label + value, metrics::bodySize) + metrics::gap > textWidth) {
            footer.paragraph(value.empty() ? node->caption().label : value, palette::reading, 4);
        }
        footer.paragraph(node->caption().help, palette::dim, 3);
    }
    if (pad.editor() != nullptr && pad.candidates().size() > 1) {
        footer.paragraph(fmt::format("{}", fmt::join(pad.candidates(), "  ")), palette::reading, 3);
    }
    const Menu::Message& message = pad.menu().message();
    footer.paragraph(message.text, message.isError ? palette::error : palette::good, 2);
    if (const auto* watch = featured<Watch>(listing, [](const Watch& one) { return one.channel != nullptr; })) {
        footer.plot(*watch);
    }
    if (const auto* log = featured<Log>(listing, [](const Log& /*any*/) { return true; })) {
        footer.log(*log, pad.logScroll());
    }
    footer.hints(hintsFor(pad, node));
}

} // namespace stillwell::devmenu
