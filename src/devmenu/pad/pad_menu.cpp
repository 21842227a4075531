#include "devmenu/pad/pad_menu.h"

#include "base/fields.h"
#include "devmenu/path.h"

namespace stillwell::devmenu {
namespace {

/// The d-pad's direction, or else the left stick's once it is past half its travel.
std::uint16_t directionOf(const PadSample& pad) {
    for (const Button direction : {DpadUp, DpadDown, DpadLeft, DpadRight}) {
        if ((pad.buttons & direction) != 0) {
            return direction;
        }
    }
    const Vec2 stick = pad.left.value();
    if (std::max(std::abs(stick.x), std::abs(stick.y)) <= 0.5F) {
        return 0;
    }
    if (std::abs(stick.y) >= std::abs(stick.x)) {
        return stick.y > 0 ? DpadUp : DpadDown;
    }
    return stick.x > 0 ? DpadRight : DpadLeft;
}

} // namespace

PadSample PadMenu::step(const PadSample& pad) {
    gate_.begin(pad.buttons);
    const bool wasOpen = open_;
    if (gate_.takeChord(chord)) {
        setOpen(!open_);
        repeat_.fires(directionOf(pad)); // A direction held from play does not move the cursor at once.
    } else if (open_) {
        const std::uint16_t direction = directionOf(pad);
        const std::uint16_t fired = repeat_.fires(direction) ? direction : 0;
        typing_ ? typeWithPad(fired) : browse(fired);
    } else if (gate_.pressed(pad.buttons)) {
        takeChords();
    }
    if (open_ || wasOpen) {
        gate_.hideAll();
        return {.connected = pad.connected};
    }
    return gate_.passed(pad);
}

Registration PadMenu::bindChord(std::uint16_t buttons, std::string path) {
    return chords_.add({buttons, std::move(path)});
}

void PadMenu::takeChords() {
    Lines paths;
    for (const Chord& bound : chords_.entries()) {
        if (gate_.takeChord(bound.buttons)) {
            paths.push_back(bound.path);
        }
    }
    for (const std::string& path : paths) {
        menu_.refresh();
        menu_.activate(path);
    }
}

void PadMenu::setOpen(bool open) {
    open_ = open;
    typing_.reset();
    menu_.refresh();
}

Result<> PadMenu::show(std::string_view path) {
    setOpen(true);
    return menu_.find(path).map([&](const NodePtr& target) {
        trail_.resize(1);
        for (const std::string& label : splitPath(target->path)) {
            const std::string place = joinPath(trail_.back().path, label);
            const auto items = listing().items;
            cursors_[trail_.back().path] = std::ranges::find(*items, place, &Node::path) - items->begin();
            trail_.push_back({place, label});
        }
        trail_.resize(trail_.size() - (target->submenu() == nullptr ? 1 : 0));
    });
}

PadMenu::Listing PadMenu::listing() {
    auto page = menu_.find(trail_.back().path);
    for (; !page || (*page)->submenu() == nullptr; page = menu_.find(trail_.back().path)) {
        trail_.pop_back();
        typing_.reset();
    }
    auto items = menu_.children(**page);
    const std::size_t cursor = std::min(cursors_[trail_.back().path], std::max<std::size_t>(items->size(), 1) - 1);
    return {std::move(items), cursor};
}

void PadMenu::browse(std::uint16_t direction) {
    const Listing shown = listing();
    const Node* node = shown.selected();
    if (gate_.pressed(Circle)) {
        back();
    } else if (node == nullptr) {
        return;
    } else if (gate_.pressed(Cross)) {
        choose(*node);
    } else if (gate_.pressed(Square)) {
        menu_.pin(node->path, !menu_.isPinned(*node));
    } else if (gate_.pressed(Triangle)) {
        menu_.reset(node->path);
    } else if (gate_.pressed(L1 | R1)) {
        moveCursor(shown, gate_.pressed(L1) ? -rowsPerPage : rowsPerPage, false);
    } else if ((direction & (DpadUp | DpadDown)) != 0) {
        moveCursor(shown, direction == DpadUp ? -1 : 1, !repeat_.repeating());
    } else if (direction != 0) {
        adjust(*node, direction == DpadLeft ? -1 : 1);
    }
}

void PadMenu::moveCursor(const Listing& shown, int by, bool wraps) {
    const std::int64_t count = std::ssize(*shown.items);
    const std::int64_t wanted = static_cast<std::int64_t>(shown.cursor) + by;
    cursors_[trail_.back().path] = wraps ? (wanted + count) % count : std::clamp<std::int64_t>(wanted, 0, count - 1);
    logScroll_ = 0;
}

void PadMenu::adjust(const Node& node, int direction) {
    const int steps = direction * repeat_.growth() * (gate_.held(R2) ? 10 : 1);
    std::visit(Overloaded{
                   [&](const Toggle& toggle) {
                       if (toggle.get() != (direction > 0)) {
                           menu_.activate(node.path);
                       }
                   },
                   [&](const Number& number) { menu_.set(node.path, stepped(number, steps, gate_.held(L2))); },
                   [&](const Choice& choice) {
                       if (const std::int64_t count = std::ssize(choice.options); count > 0) {
                           const auto from = static_cast<std::int64_t>(choice.get());
                           const int by = count > rowsPerPage ? steps : direction;
                           menu_.set(node.path, choice.options[((from + by) % count + count) % count]);
                       }
                   },
                   [&](const Log& log) {
                       const std::int64_t oldest = std::max<std::int64_t>(std::ssize(log.get()) - 1, 0);
                       logScroll_ = std::clamp<std::int64_t>(static_cast<std::int64_t>(logScroll_) - steps, 0, oldest);
                   },
                   [](const Action&) {},
                   [](const Text&) {},
                   [](const Submenu&) {},
                   [](const Watch&) {},
               },
               node.item);
}

void PadMenu::choose(const Node& node) {
    const auto startTyping = [&](LineEditor::Alphabet alphabet) {
        typing_ = {node.path, LineEditor(toText(read(node.item)), alphabet)};
        candidates_.clear();
    };
    std::visit(Overloaded{
                   [&](const Action& action) {
                       if (menu_.activate(node.path) && action.closesMenu) {
                           setOpen(false);
                       }
                   },
                   [&](const Toggle&) { menu_.activate(node.path); },
                   [&](const Choice&) { menu_.activate(node.path); },
                   [&](const Number&) { startTyping(LineEditor::Alphabet::Number); },
                   [&](const Text&) { startTyping(LineEditor::Alphabet::Text); },
                   [&](const Submenu& submenu) {
                       trail_.push_back({node.path, submenu.label});
                       menu_.refresh();
                   },
                   [](const Watch&) {},
                   [](const Log&) {},
               },
               node.item);
}

void PadMenu::back() {
    if (trail_.size() == 1) {
        setOpen(false);
    } else {
        trail_.pop_back();
    }
}

} // namespace stillwell::devmenu
