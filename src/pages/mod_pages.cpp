#include "devmenu/path.h"
#include "game/script/runtime.h"
#include "pages/lua_text.h"
#include "pages/pages.h"

namespace stillwell::pages {
namespace {

using game::ModItem;

Result<> runModLua(const Workbench& bench, std::string source) {
    return bench.apply(game::LuaEdit{std::move(source), "debug page"}).map([](const lua::Values& /*results*/) {});
}

Value asWatched(const lua::State& lua, lua::Value value) {
    return value.isNumber() ? Value(value.number()) : value.isString() ? toValue(lua.text(value)) : printed(lua, value);
}

/// A function runs on a copy of the game, so that looking changes nothing.
Value readModWatch(const game::Game& game, const std::string& target) {
    const lua::Value value = game::valueNamed(game.script.lua, target);
    if (!value.isFunction()) {
        return asWatched(game.script.lua, value);
    }
    game::Game scratch = game;
    const auto results = scratch.apply(game::LuaEdit{fmt::format("return {}()", target), "debug page"});
    if (!results) {
        return results.error().message.substr(0, results.error().message.find('\n'));
    }
    return asWatched(scratch.script.lua, results->empty() ? lua::Value() : results->front());
}

Item modItem(Workbench& bench, const ModItem& item, const std::string& label) {
    const std::string& target = item.target;
    const auto value = [&bench, target] { return game::valueNamed(bench.game.script.lua, target); };
    const auto assign = [&bench, target](std::string_view source) {
        return runModLua(bench, fmt::format("{} = {}", target, source));
    };
    switch (item.kind) {
    case ModItem::Kind::Action: return Action(label, [&bench, target] { return runModLua(bench, target + "()"); });
    case ModItem::Kind::Toggle:
        return Toggle(
            label, [value] { return !value().isNil(); }, [assign](bool on) { return assign(on ? "1" : "nil"); });
    case ModItem::Kind::Number:
        return Number(
                   label,
                   [value] { return value().isNumber() && std::isfinite(value().number()) ? value().number() : 0; },
                   [assign](double number) { return assign(toText(number)); })
            .range(item.minimum, item.maximum, item.step);
    case ModItem::Kind::Watch: break;
    }
    return Watch(label, [&bench, target] { return readModWatch(bench.game, target); });
}

void fillModPage(Workbench& bench, const Lines& place, Page& page) {
    Lines groups;
    for (const ModItem& item : bench.game.script.modItems) {
        const Lines labels = splitPath(item.path);
        if (labels.size() <= place.size() || !std::equal(place.begin(), place.end(), labels.begin())) {
            continue;
        }
        const std::string& label = labels[place.size()];
        if (labels.size() == place.size() + 1) {
            page.add(modItem(bench, item, label));
            captionOf(page.items().back()).help = item.help;
        } else if (std::ranges::find(groups, label) == groups.end()) {
            groups.push_back(label);
            const Lines below(labels.begin(), labels.begin() + std::ssize(place) + 1);
            page.add(Submenu(label, std::bind_front(fillModPage, std::ref(bench), below))
                         .tagged(place.empty() ? "mod" : ""));
        }
    }
}

} // namespace

void addModPages(Workbench& bench, Page& root) {
    fillModPage(bench, {}, root);
}

} // namespace stillwell::pages
