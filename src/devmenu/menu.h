#pragma once

#include "devmenu/node.h"
#include "devmenu/registration.h"

namespace stillwell::devmenu {

/// The one model that every front end shows: pages of items, pins, and the last message.
///
/// Use it from one thread. Callbacks run inside its calls and those of the front ends, never at another time.
class Menu {
public:
    static constexpr std::string_view favourites = "Favourites";

    struct Message {
        std::string text;
        bool isError = false;
    };

    // Building it.

    /// Puts an item on the page at `path`, which is made if need be. It resets to the value that it has now.
    Registration add(std::string_view path, Item item);
    /// Lets `fill` put any number of items on the page at `path`. With an empty path they are pages themselves.
    Registration addItems(std::string_view path, Fill fill);
    Registration addPage(std::string label, Fill fill, std::string help = {});

    /// Has every page filled anew when it is next looked at. A change through the menu does this by itself.
    void refresh() { root_.reset(); }
    /// Call it once a step, if there are live submenus.
    void step() { ++steps_; }

    // Using it by path. Each change also leaves its outcome as the message.

    Result<Value> get(std::string_view path);
    Outcome set(std::string_view path, const Value& value);
    /// Runs an action, flips a toggle, or takes a choice to its next option.
    Outcome activate(std::string_view path);
    Outcome reset(std::string_view path);
    Outcome pin(std::string_view path, bool pinned = true);

    // For front ends.

    /// The empty path gives the root, whose children are the pages.
    Result<NodePtr> find(std::string_view path);
    /// None, unless it is a submenu.
    std::shared_ptr<const Nodes> children(const Node& page);
    /// The items at any depth whose labels hold every word of `text`, in menu order.
    Nodes search(std::string_view text, std::size_t most);

    /// A pin is a path. It waits, unlisted, while there is no such item.
    [[nodiscard]] const Lines& pins() const { return pins_; }
    void setPins(Lines paths);
    [[nodiscard]] bool isPinned(const Node& node) const;

    [[nodiscard]] const Message& message() const { return message_; }
    /// Rises with each change made through the menu.
    [[nodiscard]] std::uint64_t changeCount() const { return changes_; }

private:
    struct Source {
        Lines labels; ///< Of its page's path.
        Fill fill;
    };

    NodePtr root();
    Nodes fillPage(const Node& page);
    Nodes pinnedNodes();
    void searchIn(const Node& page, const Lines& words, std::size_t most, Nodes& found);
    Outcome change(std::string_view path, const std::function<Outcome(const Node&)>& apply);

    Registry<Source> sources_;
    std::uint64_t sourcesSeen_ = 0;
    NodePtr root_;
    Lines pins_;
    Message message_;
    std::uint64_t steps_ = 0;
    std::uint64_t changes_ = 0;
};

} // namespace stillwell::devmenu
