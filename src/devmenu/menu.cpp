// The half of Menu that reads and changes items.
#include "devmenu/menu.h"

#include "base/text.h"
#include "devmenu/path.h"

namespace stillwell::devmenu {

Result<Value> Menu::get(std::string_view path) {
    return find(path).and_then([](const NodePtr& node) -> Result<Value> {
        if (node->submenu() != nullptr || std::holds_alternative<Action>(node->item)) {
            return fail("'{}' holds no value: its kind is {}", node->path, kindOf(node->item));
        }
        return read(node->item);
    });
}

Outcome Menu::set(std::string_view path, const Value& value) {
    return change(path, [&](const Node& node) { return write(node.item, value); });
}

Outcome Menu::activate(std::string_view path) {
    return change(path, [](const Node& node) -> Outcome {
        if (const auto* action = std::get_if<Action>(&node.item)) {
            return action->run();
        }
        if (const auto* toggle = std::get_if<Toggle>(&node.item)) {
            return toggle->set(!toggle->get());
        }
        if (const auto* choice = std::get_if<Choice>(&node.item); choice != nullptr && !choice->options.empty()) {
            return choice->set((choice->get() + 1) % choice->options.size());
        }
        return fail("'{}' cannot be run: its kind is {}", node.path, kindOf(node.item));
    });
}

Outcome Menu::reset(std::string_view path) {
    return change(path, [](const Node& node) -> Outcome {
        if (node.caption().initial == Value()) {
            return fail("{} has no default", node.caption().label);
        }
        return write(node.item, node.caption().initial);
    });
}

Outcome Menu::pin(std::string_view path, bool pinned) {
    return change(path, [&](const Node& node) -> Outcome {
        if (node.path.empty() || node.path == favourites) {
            return fail("{} cannot be pinned", node.path.empty() ? "the list of pages" : favourites);
        }
        if (!pinned) {
            std::erase_if(pins_, [&](const std::string& other) { return equalIgnoringCase(other, node.path); });
        } else if (!isPinned(node)) {
            pins_.push_back(node.path);
        }
        return fmt::format("{} {}", pinned ? "Pinned" : "Unpinned", node.caption().label);
    });
}

void Menu::setPins(Lines paths) {
    // A path through Favourites would need that page in order to fill it.
    std::erase_if(paths, [](const std::string& path) {
        const Lines labels = splitPath(path);
        return labels.empty() || equalIgnoringCase(labels.front(), favourites);
    });
    pins_ = std::move(paths);
    refresh();
}

bool Menu::isPinned(const Node& node) const {
    return std::ranges::any_of(pins_, [&](const std::string& path) { return equalIgnoringCase(path, node.path); });
}

Outcome Menu::change(std::string_view path, const std::function<Outcome(const Node&)>& apply) {
    Outcome outcome = find(path).and_then([&](const NodePtr& node) { return apply(*node); });
    message_ = {outcome ? *outcome : outcome.error().message, !outcome};
    ++changes_;
    refresh();
    return outcome;
}

} // namespace stillwell::devmenu
