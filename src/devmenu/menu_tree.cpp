// The half of Menu that builds the tree and finds things in it.
#include "devmenu/menu.h"

#include "base/text.h"
#include "devmenu/path.h"

#include <unordered_set>

namespace stillwell::devmenu {
namespace {

/// Numbers a label that its page already has, so that every item has a path of its own.
class DistinctLabels {
public:
    void claim(std::string& label) {
        const std::string wanted(trimmed(label).empty() ? "(no name)" : trimmed(label));
        label = wanted;
        for (int copy = 2; !taken_.insert(lowerCase(label)).second; ++copy) {
            label = fmt::format("{} ({})", wanted, copy);
        }
    }

private:
    std::unordered_set<std::string> taken_;
};

void addGroupIfMissing(Page& page, const std::string& label) {
    const auto isGroup = [&](const Item& item) {
        return std::holds_alternative<Submenu>(item) && equalIgnoringCase(captionOf(item).label, label);
    };
    if (std::ranges::none_of(page.items(), isGroup)) {
        page.add(Submenu(label, nullptr));
    }
}

Error noSuchItem(const Node& page, const Nodes& items, const std::string& label) {
    if (page.submenu() == nullptr) {
        return {fmt::format("{} has nothing under it: its kind is {}", page.path, kindOf(page.item))};
    }
    const std::string cause = page.path.empty() ? fmt::format("there is no page '{}'", label)
                                                : fmt::format("{} has no item '{}'", page.path, label);
    const Lines words = searchWords(label);
    const auto near = std::ranges::find_if(items, [&](const NodePtr& node) { return node->matches(words); });
    return {near == items.end() ? cause : fmt::format("{}; did you mean '{}'?", cause, (*near)->caption().label)};
}

} // namespace

Registration Menu::add(std::string_view path, Item item) {
    keepInitial(item);
    return addItems(path, [item = std::move(item)](Page& page) { page.add(item); });
}

Registration Menu::addItems(std::string_view path, Fill fill) {
    return sources_.add({splitPath(path), std::move(fill)});
}

Registration Menu::addPage(std::string label, Fill fill, std::string help) {
    return add("", Submenu(std::move(label), std::move(fill)).describe(std::move(help)));
}

NodePtr Menu::root() {
    if (!root_ || sourcesSeen_ != sources_.version()) {
        const auto addFavourites = [](Page& page) {
            page.add(Submenu(std::string(favourites), nullptr).live().describe("The items that you have pinned"));
        };
        root_ = std::make_shared<const Node>(Submenu("", addFavourites), "");
        sourcesSeen_ = sources_.version();
    }
    return root_;
}

Result<NodePtr> Menu::find(std::string_view path) {
    NodePtr node = root();
    for (const std::string& label : splitPath(path)) {
        const auto items = children(*node);
        const auto found =
            std::ranges::find_if(*items, [key = lowerCase(label)](const NodePtr& item) { return item->key_ == key; });
        if (found == items->end()) {
            return fail(noSuchItem(*node, *items, label));
        }
        node = *found;
    }
    return node;
}

std::shared_ptr<const Nodes> Menu::children(const Node& page) {
    const Submenu* submenu = page.submenu();
    if (!page.children_ || (submenu != nullptr && submenu->isLive && page.filledAtStep_ != steps_)) {
        page.children_ = std::make_shared<const Nodes>(submenu == nullptr        ? Nodes{}
                                                       : page.path == favourites ? pinnedNodes()
                                                                                 : fillPage(page));
        page.filledAtStep_ = steps_;
    }
    return page.children_;
}

Nodes Menu::fillPage(const Node& page) {
    Page made;
    if (page.submenu()->fill) {
        page.submenu()->fill(made);
    }
    const Lines place = splitPath(page.path);
    Lines groups;
    for (const Source& source : sources_.entries()) {
        const auto [here, below] = std::ranges::mismatch(place, source.labels, equalIgnoringCase);
        if (here == place.end() && below == source.labels.end()) {
            source.fill(made);
        } else if (here == place.end()) {
            groups.push_back(*below);
        }
    }
    for (const std::string& group : groups) {
        addGroupIfMissing(made, group);
    }

    Nodes nodes;
    DistinctLabels labels;
    for (Item& item : made.items()) {
        labels.claim(captionOf(item).label);
        std::string path = joinPath(page.path, captionOf(item).label);
        nodes.push_back(std::make_shared<const Node>(std::move(item), std::move(path)));
    }
    return nodes;
}

Nodes Menu::pinnedNodes() {
    Nodes nodes;
    DistinctLabels labels;
    for (const std::string& path : pins_) {
        if (const auto original = find(path)) {
            Item item = (*original)->item;
            Caption& caption = captionOf(item);
            labels.claim(caption.label);
            if (const Lines place = splitPath((*original)->parentPath()); caption.tag.empty() && !place.empty()) {
                caption.tag = place.back();
            }
            nodes.push_back(std::make_shared<const Node>(std::move(item), (*original)->path));
        }
    }
    return nodes;
}

Nodes Menu::search(std::string_view text, std::size_t most) {
    Nodes found;
    if (const Lines words = searchWords(text); !words.empty()) {
        searchIn(*root(), words, most, found);
    }
    return found;
}

void Menu::searchIn(const Node& page, const Lines& words, std::size_t most, Nodes& found) {
    const auto items = children(page);
    for (const NodePtr& node : *items) {
        if (found.size() < most && node->matches(words)) {
            found.push_back(node);
        }
        if (node->submenu() != nullptr && !node->submenu()->isSealed && node->path != favourites) {
            searchIn(*node, words, most, found);
        }
    }
}

} // namespace stillwell::devmenu
