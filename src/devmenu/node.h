#pragma once

#include "devmenu/item_access.h"

#include <memory>

namespace stillwell::devmenu {

class Node;
using NodePtr = std::shared_ptr<const Node>;
using Nodes = std::vector<NodePtr>;

/// An item in its place in the menu, as a front end sees it. Use it within one frame, and keep its path instead.
class Node {
public:
    Node(Item content, std::string place);

    [[nodiscard]] const Caption& caption() const { return captionOf(item); }
    [[nodiscard]] const Submenu* submenu() const { return std::get_if<Submenu>(&item); }
    /// The path of the page that it lives on.
    [[nodiscard]] std::string_view parentPath() const;
    /// Whether its label holds each of these lower-case words.
    [[nodiscard]] bool matches(const Lines& words) const;

    const Item item;
    const std::string path; ///< Of the original, for an item on the Favourites page.

private:
    friend class Menu;

    std::string key_; ///< The label in lower case.
    mutable std::shared_ptr<const Nodes> children_;
    mutable std::uint64_t filledAtStep_ = 0;
};

/// A search box's text, ready for `Node::matches`.
Lines searchWords(std::string_view text);

} // namespace stillwell::devmenu
