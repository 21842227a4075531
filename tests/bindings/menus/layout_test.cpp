#include "support/menus.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

/// The part of a text's box that letters fill.
Rect inkOf(const Rect& text) {
    return Rect::around(text.centre(), {text.width - 1, text.height - std::min(text.height * 0.3F, 16.0F)});
}

bool overlap(const Rect& a, const Rect& b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

void expectTidy(const game::Game& game, const Rect& area, const ui::KeyLabels* keys) {
    ui::Canvas canvas;
    canvas.area = area;
    canvas.setting.keys = keys;
    game.draw(canvas);
    std::vector<DrawItem> texts;
    for (const DrawItem& item : canvas.list.items()) {
        if (item.kind != DrawItem::Kind::Text || item.part != "menu") {
            continue;
        }
        const Rect& box = item.rect;
        EXPECT_TRUE(box.x >= area.x && box.y >= area.y && box.right() <= area.right() && box.bottom() <= area.bottom())
            << canvas.list.textOf(item) << " is cut off";
        for (const DrawItem& other : texts) {
            EXPECT_FALSE(overlap(inkOf(box), inkOf(other.rect)))
                << canvas.list.textOf(item) << " lies on " << canvas.list.textOf(other);
        }
        texts.push_back(item);
    }
    EXPECT_FALSE(texts.empty());
}

TEST(MenuLayout, NoTextIsCutOffOrOverlapsAnotherHoweverLongOrMany) {
    constexpr std::string_view crowded =
        "L = strrep('Very Long Words ', 6) "
        "for i = 1, 20 do "
        " CfgLevelName(i, 'level' .. i, i .. ':' .. mod(i, 14) .. L, '', L, i, 9, i, 0, 0, 0, 0, 0, 0, 0, 0, mod(i, "
        "5)) "
        " UM_SetUnlockable(i, i, 0, 0) CfgRumbleArena(110 + i, 0, {}) CfgRumbleChar(i, L, L, 0, 0, 0, 0, L .. L .. L) "
        " CfgRumbleGang(10 + i, L, {1, 2, 3, 4, 5, 6, 7, 8, 9}) CfgRumbleGame(L, 30 + i, 1, 1, 1, 9, 9, 0, 0, L .. L "
        ".. L) "
        "end UM_UnlockAll(1) for slot = 0, 2 do HUDSetObjective(slot, L .. L .. L, 3) end";
    const std::vector<std::pair<const char*, const char*>> tours{
        {"ShowOptionMenu()", "down cross triangle down cross triangle triangle left left cross left cross triangle"},
        {"ShowOptionMenu()", "triangle right cross right triangle right cross cross"},
        {"HUDLaunchMissionFailed(L .. L)", "down cross"},
        {"function UnlockAndLoad() end HUDLaunchMissionComplete()", "down"},
        {"HUDLaunchRumbleWin(L, L)", "right cross"},
        {"HUDLaunchANGameOver()", "start down down"},
        {"HUDShowMissionSelect()", "up cross cross down"},
        {"ShowGameStatsInterface()", "down down down down down"},
        {"ShowRumbleModeInterface()", "cross down cross triangle up cross cross cross down down"},
        {"ShowProfileManager()", "start cross cross left left cross right right cross left left cross cross cross"}};
    ui::KeyLabels keys;
    keys.fill("Space");
    for (const auto& [code, buttons] : tours) {
        SCOPED_TRACE(code);
        Scenario play(smallGame("level2"));
        play.lua(crowded).lua(code).step(260);
        for (const std::string_view button : splitWords(buttons)) {
            press(play, button);
            expectTidy(play.game(), visibleArea(4, 3), &keys);
            expectTidy(play.game(), visibleArea(21, 9), nullptr);
        }
    }
}

} // namespace
} // namespace stillwell::test
