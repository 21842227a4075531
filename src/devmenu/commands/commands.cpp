#include "devmenu/commands/commands.h"

#include "base/fields.h"
#include "base/text.h"
#include "devmenu/path.h"

#include <nlohmann/json.hpp>

namespace stillwell::devmenu {
namespace {

Json jsonOf(const Value& value) {
    const auto number = [](double real) {
        const bool whole = real == std::floor(real) && std::abs(real) <= Number::largestWhole;
        return whole ? Json(static_cast<std::int64_t>(real)) : Json(real);
    };
    return std::visit(Overloaded{[](std::monostate) { return Json(); }, number, [](const auto& v) { return Json(v); }},
                      value);
}

Result<Json> messageOf(const Outcome& outcome) {
    return outcome.map([](const std::string& message) { return message.empty() ? Json() : Json(message); });
}

Json listed(const Node& node) {
    const Caption& caption = node.caption();
    return {{"label", caption.label}, {"kind", kindOf(node.item)}, {"tag", caption.tag}, {"help", caption.help}};
}

Result<Json> listCommand(Menu& menu, std::string_view path) {
    return menu.find(path).and_then([&](const NodePtr& page) -> Result<Json> {
        if (page->submenu() == nullptr) {
            return fail("'{}' is not a page: its kind is {}", page->path, kindOf(page->item));
        }
        Json items = Json::array();
        for (const auto children = menu.children(*page); const NodePtr& node : *children) {
            items.push_back(listed(*node));
        }
        return items;
    });
}

Result<Json> findCommand(Menu& menu, std::string_view words) {
    constexpr std::size_t most = 1000;
    Json items = Json::array();
    for (const NodePtr& node : menu.search(words, most)) {
        items.push_back({{"path", node->path}, {"kind", kindOf(node->item)}, {"help", node->caption().help}});
    }
    return items;
}

Result<Json> getCommand(Menu& menu, std::string_view path) {
    return menu.get(path).map(jsonOf);
}

Result<Json> setCommand(Menu& menu, std::string_view assignment) {
    const std::size_t equals = findUnescaped(assignment, '=');
    if (equals == std::string_view::npos) {
        return fail("set needs a path, = and a value, as in: set Page/Item = 1");
    }
    return messageOf(menu.set(assignment.substr(0, equals), std::string(trimmed(assignment.substr(equals + 1)))));
}

Result<Json> doCommand(Menu& menu, std::string_view path) {
    return messageOf(menu.activate(path));
}

Result<Json> resetCommand(Menu& menu, std::string_view path) {
    return messageOf(menu.reset(path));
}

template <bool Pinned>
Result<Json> pinCommand(Menu& menu, std::string_view path) {
    return messageOf(menu.pin(path, Pinned));
}

constexpr auto menuCommands = std::to_array<Command>({
    {"list", "[PATH]", "The items of a debug page, or the pages", listCommand},
    {"find", "WORDS", "The items of all pages whose labels hold these words", findCommand},
    {"get", "PATH", "An item's value", getCommand},
    {"set", "PATH = VALUE", "Changes an item; a toggle takes on or off", setCommand},
    {"do", "PATH", "Runs an action, or flips a toggle", doCommand},
    {"reset", "PATH", "Gives an item its default", resetCommand},
    {"pin", "PATH", "Adds an item to Favourites", pinCommand<true>},
    {"unpin", "PATH", "Takes an item off Favourites", pinCommand<false>},
});

Completion completeValue(const Item& item, std::string_view typed) {
    if (const auto* text = std::get_if<Text>(&item); text != nullptr && text->complete) {
        return text->complete(typed);
    }
    const auto* choice = std::get_if<Choice>(&item);
    const Lines toggleWords = std::holds_alternative<Toggle>(item) ? Lines{"on", "off"} : Lines{};
    Completion completion;
    for (const std::string& option : choice != nullptr ? choice->options : toggleWords) {
        completion.offer(typed, option);
    }
    return completion;
}

Completion completePath(Menu& menu, std::string_view typed, std::string_view afterItem) {
    Completion completion{.start = lastLabelStart(typed)};
    if (const auto page = menu.find(typed.substr(0, completion.start))) {
        for (const auto children = menu.children(**page); const NodePtr& node : *children) {
            completion.offer(typed.substr(completion.start),
                             joinPath("", node->caption().label).append(node->submenu() != nullptr ? "/" : afterItem));
        }
    }
    return completion;
}

std::size_t skipSpaces(std::string_view line, std::size_t from) {
    return std::min(line.find_first_not_of(' ', from), line.size());
}

} // namespace

std::span<const Command> commands() {
    return menuCommands;
}

Result<Json> runCommand(Menu& menu, std::string_view line) {
    const std::string name = lowerCase(takeWord(line));
    const auto command = std::ranges::find(menuCommands, name, &Command::name);
    if (command == menuCommands.end()) {
        return fail("there is no command '{}'; try list, find, get, set or do", name);
    }
    menu.refresh();
    return command->run(menu, line);
}

Completion completeCommand(Menu& menu, std::string_view line) {
    const std::size_t space = line.find(' ');
    const std::string name = lowerCase(line.substr(0, space));
    Completion completion;
    if (space == std::string_view::npos) {
        for (const Command& command : menuCommands) {
            completion.offer(name, fmt::format("{} ", command.name));
        }
        return completion;
    }
    const auto command = std::ranges::find(menuCommands, name, &Command::name);
    if (command == menuCommands.end() || command->argument.find("PATH") == std::string_view::npos) {
        return completion;
    }
    menu.refresh();
    std::size_t start = skipSpaces(line, space);
    if (const std::size_t equals = findUnescaped(line, '='); equals == std::string_view::npos) {
        completion = completePath(menu, line.substr(start), name == "set" ? " = " : "");
    } else if (const auto node = menu.find(line.substr(start, equals - start))) {
        start = skipSpaces(line, equals + 1);
        completion = completeValue((*node)->item, line.substr(start));
    }
    completion.start += start;
    return completion;
}

} // namespace stillwell::devmenu
