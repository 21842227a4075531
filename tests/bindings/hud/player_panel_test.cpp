#include "hud_scenario.h"
#include "sim/humans.h"

namespace stillwell::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(PlayerPanel, ShowsAtTheStartThenFadesAfterTwoSecondsOverOne) {
    HudScenario play;
    EXPECT_EQ(play.textOf("panel"), "rembrandt | 0000000");
    EXPECT_EQ(play.step(60).items("panel").at(0).color, (Color{170, 43, 43}));
    EXPECT_EQ(play.step(15).items("panel").at(0).color.a, 127);
    EXPECT_TRUE(play.step(15).items("panel").empty());
}

TEST(PlayerPanel, SelectScoreMoneyAndItemsWakeItButRageDoesNot) {
    HudScenario play;
    const auto wakes = [&](const std::function<void()>& act) {
        play.step(95);
        act();
        return !play.step().items("panel").empty();
    };
    EXPECT_TRUE(wakes([&] { play.pad("tap select"); }));
    EXPECT_TRUE(wakes([&] { play.edit().statistics.add(0, game::StatGroup::Bonus, 0); }));
    EXPECT_TRUE(wakes([&] { play.hero().money += 5; }));
    EXPECT_TRUE(wakes([&] { ++play.edit().world.players[0].spray; }));
    EXPECT_FALSE(wakes([&] { play.edit().world.players[0].rage.meter.value = 20; }));
}

TEST(PlayerPanel, ForcingKeepsItUpAndHidingBarsItUntilShown) {
    HudScenario play;
    EXPECT_EQ(play.lua("ForceShowPlayerHud(0, true)").step(200).items("panel").at(0).color.a, 255);
    EXPECT_EQ(play.lua("ForceShowPlayerHud(0, nil)").step(75).items("panel").at(0).color.a, 127);
    play.lua("HidePlayerHud() ForceShowPlayerHud(0, true) RestoreHud() HUDSetObjective(0, 'Go', 0)")
        .pad("tap select")
        .step();
    EXPECT_EQ(play.count("panel"), 0U);
    EXPECT_GT(play.count("radar") * play.count("objective"), 0U);
    EXPECT_EQ(play.lua("ForceShowPlayerHud(0, nil) ShowPlayerHud()").textOf("panel"), "rembrandt | 0000000");
    EXPECT_TRUE(play.step(90).items("panel").empty());
    EXPECT_THAT(play.warningOf("ForceShowPlayerHud(2, true)"), HasSubstr("no player HUD 2"));
}

TEST(PlayerPanel, TheRageMeterIsOutOf150) {
    HudScenario play;
    play.edit().world.players[0].rage.meter.value = 40;
    const auto meter = play.items("panel", "quad");
    ASSERT_EQ(meter.size(), 3U);
    EXPECT_NEAR(meter[0].rect.x, 29, 0.2);
    EXPECT_NEAR(meter[0].rect.width, 172, 0.2);
    EXPECT_NEAR(meter[1].rect.width / meter[0].rect.width, 0.52, 0.01);
    EXPECT_NEAR(meter[2].rect.width / meter[0].rect.width, 0.27, 0.01);
    EXPECT_EQ(meter[1].color, white);
    play.edit().world.players[0].rage.raging = true;
    EXPECT_EQ(play.items("panel", "quad").at(2).color, (Color{217, 158, 12}));
}

TEST(PlayerPanel, AFullMeterSoundsOnceAndTurnsGoldInTheMiddleOfEach400Ms) {
    HudScenario play;
    play.edit().world.players[0].rage = {.meter = {78}, .locked = true};
    std::string colors;
    for (int i = 0; i < 12; ++i) {
        colors += play.step().items("panel", "quad").at(2).color.g > 100 ? 'g' : 'r';
    }
    EXPECT_EQ(colors, "rrgggggggrrr");
    EXPECT_THAT(play.takeCues(), testing::ElementsAre("interface/rage_full"));
}

TEST(PlayerPanel, FlashRageBarBlinksTheWholeMeter) {
    HudScenario play;
    play.lua("FlashRageBar(0, 3)");
    EXPECT_EQ(play.blinks(11, "panel", "quad"), "##...###...");
    play.lua("FlashRageBar(0, 0)");
    EXPECT_EQ(play.blinks(6, "panel", "quad"), "######");
}

TEST(PlayerPanel, TheScoreCountsAtOnceAndMoneyAfterItsPopup) {
    HudScenario play;
    play.step();
    play.edit().statistics.add(0, game::StatGroup::Bonus, 0);
    play.hero().money = 32;
    EXPECT_EQ(play.step().textOf("panel"), "rembrandt | 0000007 | +100 | +$32");
    EXPECT_THAT(play.takeCues(), testing::IsEmpty());
    EXPECT_THAT(play.step(30).textOf("panel"), testing::EndsWith(" | $3"));
    EXPECT_EQ(play.step(30).textOf("panel"), "rembrandt | 0000100 | $32");
    EXPECT_THAT(play.takeCues(), Contains("interface/money_count"));
}

TEST(PlayerPanel, ItemsMakeRoomForMoney) {
    HudScenario play;
    play.edit().world.players[0].spray = 12;
    EXPECT_THAT(play.items("panel", "sprite").at(0), isCentredAt(0.005, 0.154));
    EXPECT_THAT(play.textOf("panel"), testing::EndsWith(" | 9"));
    play.edit().world.players[0].flash = 1;
    play.hero().money = 45;
    EXPECT_THAT(play.items("panel", "sprite"),
                testing::ElementsAre(isCentredAt(0.072, 0.154), isCentredAt(0.12, 0.154)));
}

TEST(PlayerPanel, TheSecondPlayerBringsHisPanelARadarAndADivider) {
    HudScenario play;
    play.pad("p2 connect").step(2);
    EXPECT_EQ(play.textOf("panel"), "rembrandt | 0000000 | cleon | 0000000");
    EXPECT_NEAR(guiRect(play.items("panel", "text").at(2)).x, 0.77, 0.002);
    EXPECT_EQ(play.count("radar"), 4U);
    EXPECT_EQ(play.count("divider"), 15U);
    play.lua("Dev.SetLevelNumber(102)");
    EXPECT_EQ(play.textOf("panel"), "rembrandt | cleon");
    EXPECT_EQ(play.items("panel", "text").at(1).color, (Color{217, 158, 12}));
}

TEST(Tally, CountsThoseStandingCuffedOrNotUpToNine) {
    HudScenario play;
    EXPECT_EQ(play.lua("HUDSetNumIndicator(2, true, 0)").items("tally").size(), 3U);
    EXPECT_THAT(play.items("tally").at(0), isCentredAt(0.125, 0.944));
    EXPECT_EQ(play.items("tally").at(0).color, (Color{35, 83, 188}));
    sim::setHealth(play.edit().world, play.human("mate"), 0);
    EXPECT_EQ(play.step().items("tally").size(), 2U);
    for (int i = 0; i < 10; ++i) {
        ASSERT_TRUE(sim::createHuman(play.edit().world, {.place = {"", {2 * i, -10, 0}}}));
    }
    const auto marks = play.step().items("tally");
    ASSERT_EQ(marks.size(), 9U);
    EXPECT_THAT(marks[4], isCentredAt(0.145, 0.944));
    EXPECT_TRUE(play.lua("HUDSetNumIndicator(2, true)").items("tally").empty());
    EXPECT_THAT(play.warningOf("HUDSetNumIndicator(2, true, 40)"), HasSubstr("no gang 40"));
}

TEST(Tally, APlayersIsUnderHisPanelAndFadesWithIt) {
    HudScenario play;
    play.hero().money = 5;
    EXPECT_THAT(play.lua("HUDSetNumIndicator(0, true, 1)").items("tally"),
                testing::ElementsAre(isCentredAt(0.005, 0.199)));
    EXPECT_TRUE(play.step(91).items("tally").empty());
}

} // namespace
} // namespace stillwell::test
