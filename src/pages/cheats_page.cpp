#include "base/text.h"
#include "game/progress/unlocks.h"
#include "pages/pages.h"

#include <fmt/format.h>

namespace stillwell::pages {
namespace {

/// Whether the clubhouse item of a code is unlocked. Nothing for other codes, or if the scripts define no such item.
std::optional<bool> clubhouseState(const game::Game& game, int code) {
    constexpr int firstCode = 14;
    constexpr std::array items{3, 6, 22, 27, 21, 26, 28, 9, 10, 23, 25, 30};
    constexpr int hubLevel = 95;
    if (code < firstCode || code - firstCode >= std::ssize(items)) {
        return std::nullopt;
    }
    const auto found = game::findUnlockables(game, [&](const game::Unlockable& record) {
        return record.level == hubLevel && record.group == 1 && record.item == items[code - firstCode];
    });
    return found.empty() ? std::nullopt : std::optional(game::isUnlocked(game, found.front()));
}

/// Whether the effect of a code is in force. Nothing for those that only give or do something once.
std::optional<bool> cheatState(const Workbench& bench, int code) {
    constexpr int godMode = 1;
    constexpr int tireless = 2;
    constexpr int fullRage = 5;
    constexpr int unlockEverything = 13;
    const game::Game& game = bench.game;
    const sim::Human* player = bench.player();
    const auto isOpen = std::bind_front(game::isUnlocked, std::cref(game));
    switch (code) {
    case godMode: return player != nullptr && player->traits.invulnerable;
    case tireless: return player != nullptr && player->traits.tireless;
    case fullRage: return player != nullptr && game.world.players[0].rage.locked;
    case unlockEverything: {
        const auto all = game::findUnlockables(game, [](const game::Unlockable& /*any*/) { return true; });
        return !all.empty() && std::ranges::all_of(all, isOpen);
    }
    default: return clubhouseState(game, code);
    }
}

std::string buttonsOf(const game::CheatCode& code) {
    std::vector<std::string_view> names;
    for (const std::uint16_t button : code.buttons) {
        names.push_back(buttonNames[std::countr_zero(button)]);
    }
    return upperCase(fmt::format("{}", fmt::join(names, " ")));
}

void fillCheats(Workbench& bench, Page& page) {
    for (int index = 0; const game::CheatCode& code : game::cheatCodes()) {
        const auto send = [&bench, index] {
            return bench.edit("Dev.EnterCheat", {static_cast<double>(index)}).map([index] {
                return fmt::format("Sent code {}", index);
            });
        };
        const std::optional<bool> state = cheatState(bench, index);
        page.add(Action(std::string(code.effect), send)
                     .tagged(state ? toText(*state) : "")
                     .describe(fmt::format("Code {}: {}. What it does is up to the script's cheat callback", index,
                                           buttonsOf(code))));
        ++index;
    }
}

} // namespace

Submenu cheatsPage(Workbench& bench) {
    return Submenu("Cheats", std::bind_front(fillCheats, std::ref(bench)))
        .live()
        .describe("The 27 retail codes, sent to the script's cheat callback");
}

} // namespace stillwell::pages
