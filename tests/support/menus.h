#pragma once

#include "base/text.h"
#include "support/scenario.h"

#include <gtest/gtest.h>

namespace stillwell::test {

/// The mod in tests/support/small_game, from its boot or in one of its levels.
inline app::Options smallGame(std::string level = "") {
    return {.level = std::move(level), .contentFolders = {"tests/support/small_game"}};
}

/// Taps each button in turn, slowly enough for a menu: five steps each.
inline Scenario& press(Scenario& play, std::string_view buttons) {
    for (const std::string_view button : splitWords(buttons)) {
        play.pad(fmt::format("tap {}", button)).step(5);
    }
    return play;
}

/// The steps until that mode is on top.
inline int stepsUntil(Scenario& play, std::string_view mode) {
    constexpr int patience = 400;
    int steps = 0;
    for (; play.mode() != mode && steps < patience; ++steps) {
        play.step();
    }
    EXPECT_EQ(play.mode(), mode);
    return steps;
}

/// Waits until a new level has loaded, and gives its name.
inline std::string nextLevel(Scenario& play) {
    const std::uint32_t loads = play.game().level.loads;
    for (int steps = 0; play.game().level.loads == loads && steps < 400; ++steps) {
        play.step();
    }
    return play.game().level.loads == loads ? "none" : play.game().level.name;
}

/// Whether some text of the menus is exactly this.
inline bool shows(Scenario& play, std::string_view text) {
    return std::ranges::count(play.items("menu", "text"), text, &ScreenItem::text) > 0;
}

inline ScreenItem itemSaying(Scenario& play, std::string_view text) {
    const std::vector<ScreenItem> items = play.items("", "text");
    const auto found = std::ranges::find(items, text, &ScreenItem::text);
    EXPECT_NE(found, items.end()) << text << " is not among " << play.textOf("");
    return found == items.end() ? ScreenItem{} : *found;
}

/// From the profile menu's Create: a name of that many As, and every default.
inline void spellNameAndFinish(Scenario& play, int letters = 1) {
    for (int i = 0; i < letters; ++i) {
        press(play, "cross");
    }
    press(play, "left left cross cross cross cross");
}

} // namespace stillwell::test
