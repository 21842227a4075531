// Cheat codes, values forced on the HUD, and the items that a mod puts in the debug menus.
#include "base/text.h"
#include "bindings/topics.h"
#include "game/script/runtime.h"

namespace stillwell::bindings {
namespace {

using game::ModItem;

void setCheatCallback(Game& game, std::string_view callback) {
    game.script.onCheat = callback;
}

/// What the checker does on a match.
Result<> enterCheat(Game& game, std::uint32_t index) {
    const std::string callback = game.script.onCheat.empty() ? "DbgEnterCheat" : game.script.onCheat;
    if (index >= game::cheatCodes().size()) {
        return fail("the cheat codes are 0 to {}, not {}", game::cheatCodes().size() - 1, index);
    }
    if (!game::valueNamed(game.script.lua, callback).isFunction()) {
        return fail("the cheat callback is not set: no script here defines {}", callback);
    }
    game::fireCallback(game, callback, {static_cast<double>(index)});
    return {};
}

Result<> setHudValue(Game& game, std::string_view name, std::int32_t value) {
    const auto* found = std::ranges::find_if(game::hudValueNames, std::bind_front(equalIgnoringCase, name));
    if (found == game::hudValueNames.end()) {
        return fail("the HUD has no value called '{}'; try rage, score, money or flash", name);
    }
    game.script.hud.shownValues[found - game::hudValueNames.begin()] = std::max(value, -1);
    game.hud.players[0].panel.wake();
    return {};
}

/// Adding a path again replaces its item, so a script can be run twice.
Result<> addModItem(Game& game, ModItem item) {
    constexpr std::size_t longestText = 500;
    std::vector<ModItem>& items = game.script.modItems;
    game.charge(items.size());
    if (item.path.find('/') == std::string::npos || item.target.empty()) {
        return fail("it needs a path such as 'My mod/Reset', and then the name of a global as a string");
    }
    if (std::max({item.path.size(), item.target.size(), item.help.size()}) > longestText) {
        return fail("a path, a name or a help text may have at most {} bytes", longestText);
    }
    if (const auto same = std::ranges::find(items, item.path, &ModItem::path); same != items.end()) {
        *same = std::move(item);
    } else if (items.size() < ModItem::most) {
        items.push_back(std::move(item));
    } else {
        return fail("scripts may add at most {} debug items", ModItem::most);
    }
    return {};
}

template <ModItem::Kind Kind>
Result<> addPlainItem(Game& game, std::string_view path, std::string_view target, std::string_view help) {
    return addModItem(game, {Kind, std::string(path), std::string(target), std::string(help)});
}

Result<> addNumberItem(Game& game, std::string_view path, std::string_view variable, double minimum, double maximum,
                       double step, std::string_view help) {
    if (!std::isfinite(maximum - minimum + step) || minimum >= maximum || step <= 0) {
        return fail("it needs a minimum, a greater maximum and a positive step, not {}, {} and {}", minimum, maximum,
                    step);
    }
    return addModItem(game, {ModItem::Kind::Number, std::string(path), std::string(variable), std::string(help),
                             minimum, maximum, step});
}

} // namespace

void bindDebugMenus(BindingTable& table) {
    table.bind("SetCheatCallback", &setCheatCallback);
    table.add("Dev.EnterCheat(index:u32)", &enterCheat);
    table.add("Dev.SetHudValue(name:str, value:i32=-1)", &setHudValue);
    table.add("Dev.AddAction(path:str, callback:str, help:str)", &addPlainItem<ModItem::Kind::Action>);
    table.add("Dev.AddToggle(path:str, variable:str, help:str)", &addPlainItem<ModItem::Kind::Toggle>);
    table.add("Dev.AddWatch(path:str, variable:str, help:str)", &addPlainItem<ModItem::Kind::Watch>);
    table.add("Dev.AddNumber(path:str, variable:str, minimum:num, maximum:num=100, step:num=1, help:str)",
              &addNumberItem);
}

} // namespace stillwell::bindings
