#include "pages/pages.h"

#include <fmt/format.h>

namespace stillwell::pages {
namespace {

/// "on" or "off" for the codes that switch something, read from the player; nothing for the others.
std::string cheatState(const Workbench& bench, int index) {
    constexpr int godMode = 1;
    constexpr int tireless = 2;
    constexpr int fullRage = 5;
    const sim::Human* player = bench.player();
    if (player == nullptr || (index != godMode && index != tireless && index != fullRage)) {
        return "";
    }
    return toText(index == godMode    ? player->traits.invulnerable
                  : index == tireless ? player->traits.tireless
                                      : bench.world().players[0].rage.locked);
}

std::string buttonsOf(const game::CheatCode& code) {
    std::vector<std::string_view> names;
    for (const std::uint16_t button : code.buttons) {
        names.push_back(buttonNames[std::countr_zero(button)]);
    }
    return fmt::format("{}", fmt::join(names, " "));
}

void fillCheats(Workbench& bench, Page& page) {
    for (int index = 0; const game::CheatCode& code : game::cheatCodes()) {
        const auto send = [&bench, index] {
            return bench.edit("Dev.EnterCheat", {static_cast<double>(index)}).map([index] {
                return fmt::format("Sent code {}", index);
            });
        };
        page.add(Action(std::string(code.effect), send)
                     .tagged(cheatState(bench, index))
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
