#include "hud_scenario.h"

namespace stillwell::test {
namespace {

using testing::HasSubstr;

float barFill(HudScenario& play, std::size_t bar = 0) {
    const auto quads = play.items("bar", "quad");
    return quads.at(2 * bar + 1).rect.width / quads.at(2 * bar).rect.width;
}

TEST(Bars, KindZeroIsRedAtTheTopAndItsFillIsClamped) {
    HudScenario play;
    const auto quads = play.lua("HUDEnableBar(0, true) HUDSetBarPercentage(0, 0.5, 1, 3)").items("bar", "quad");
    EXPECT_THAT(quads.at(0), isCentredAt(0.5, 0.1));
    EXPECT_NEAR(guiRect(quads[0]).width, 0.17, 1e-4);
    EXPECT_EQ(quads.at(1).color, (Color{200, 30, 30}));
    EXPECT_NEAR(barFill(play), 0.5, 0.02);
    play.lua("HUDSetBarPercentage(0, 7)");
    EXPECT_NEAR(barFill(play), 0.98, 0.02);
    EXPECT_EQ(play.count("bar", "sprite"), 1U);
    EXPECT_TRUE(play.lua("HUDEnableBar(0, nil)").items("bar").empty());
}

TEST(Bars, KindOneStartsFullAndShadesFromGreenToRedLeftward) {
    HudScenario play;
    EXPECT_EQ(play.lua("HUDEnableBar(1, true, {'Boss'})").items("bar", "quad").at(1).color, (Color{115, 183, 11}));
    const auto quads = play.lua("HUDSetBarPercentage(1, 0.5)").items("bar", "quad");
    EXPECT_EQ(quads.at(1).color, (Color{185, 99, 13}));
    EXPECT_NEAR(quads[0].rect.x, 481, 0.5);
    EXPECT_NEAR(quads[0].rect.centre().y, 126, 0.5);
    EXPECT_NEAR(quads[1].rect.right(), quads[0].rect.right(), 2);
    EXPECT_THAT(play.warningOf("HUDEnableBar(1, true, {'Other'})"), HasSubstr("stays as it is"));
    EXPECT_EQ(play.textOf("bar"), "Boss");
}

TEST(Bars, KindThreeStacksAndAHiddenOneLiftsTheRest) {
    HudScenario play;
    play.lua("labels = {'a', 'b', 'c', 'd'} HUDEnableBar(3, true, labels, 3) HUDSetBarPercentage(3, 0.25, 1, 2)");
    EXPECT_EQ(play.value("labels"), R"(["a","b","c","d"])");
    EXPECT_EQ(play.textOf("bar"), "a | b | c");
    EXPECT_NEAR(barFill(play, 2), 0.25, 0.02);
    EXPECT_THAT(play.items("bar", "quad").at(4), isCentredAt(0.89, 0.4));
    EXPECT_EQ(play.items("bar", "quad").at(1).color, (Color{217, 158, 12}));
    EXPECT_EQ(play.lua("HUDEnableBar(3, nil, labels, 1, true)").textOf("bar"), "a | c");
    EXPECT_THAT(play.items("bar", "quad").at(2), isCentredAt(0.89, 0.33));
    EXPECT_EQ(play.lua("HUDEnableBar(3, true, labels, 1, true)").textOf("bar"), "a | b | c");
    EXPECT_EQ(play.lua("HUDEnableBar(3, nil)").textOf("bar"), "");
}

TEST(Bars, TheyDropUnderCountersTheStopwatchAndASecondPlayer) {
    HudScenario play;
    play.lua(
        "HUDEnableBar(3, true, {'a', 'b'}, 2) W_ShowStopWatch(true) HUDSetPHValue(HUDGetNewPH(1, 'n'), 1, 1, 1, 0)");
    EXPECT_THAT(play.items("bar", "quad").at(0), isCentredAt(0.89, 0.39));
    const auto quads = play.pad("p2 connect").step(2).items("bar", "quad");
    EXPECT_THAT(quads.at(0), isCentredAt(0.89, 0.47));
    EXPECT_NEAR(guiRect(quads.at(2)).x, -0.015, 1e-4);
}

TEST(Bars, APropertySetsColourByLowBytesAndWidthOrBringsTheShadingBack) {
    HudScenario play;
    play.lua("HUDEnableBar(3, true) colour = {266, 20, 30, 200} HUDSetBarProperty(0, nil, colour, 0.4)");
    EXPECT_EQ(play.value("colour"), "[266,20,30,200]");
    EXPECT_EQ(play.items("bar", "quad").at(1).color, (Color{10, 20, 30, 200}));
    EXPECT_NEAR(guiRect(play.items("bar", "quad").at(0)).width, 0.4, 1e-4);
    EXPECT_EQ(play.lua("HUDSetBarProperty(0, true, colour, 0.4)").items("bar", "quad").at(1).color,
              (Color{115, 183, 11}));
}

TEST(Bars, GenericOnesHaveTwoStyles) {
    HudScenario play;
    play.lua("HUDEnableGenBar(true, 'Us', 0) HUDEnableGenBar(true, 'Them', 1, 0) HUDSetBarPercentage(3, 0.5, 1, 1)");
    EXPECT_EQ(play.textOf("bar"), "Us | Them");
    const auto quads = play.items("bar", "quad");
    EXPECT_GT(quads.at(2).rect.y, quads[0].rect.y);
    EXPECT_NEAR(quads.at(3).rect.x, quads[2].rect.x, 2);
    EXPECT_EQ(play.lua("HUDEnableGenBar(nil, '', 0)").textOf("bar"), "Them");
}

TEST(Bars, ACallThatCanDoNothingWarns) {
    HudScenario play;
    for (const char* call : {"HUDEnableBar(4, true)", "HUDSetBarPercentage(4, 1)", "HUDSetBarPercentage(1, 1)",
                             "HUDSetBarPercentage(2, 1)", "HUDSetBarProperty(9)", "HUDEnableGenBar(true, 'x', 2)",
                             "HUDEnableBar(3, true, {}, 0, true)", "HUDSetChaseHUDState_NORMAL()"}) {
        EXPECT_THAT(play.warningOf(call), HasSubstr("there is no"));
    }
    EXPECT_EQ(play.count("bar") + play.count("gauge") + play.count("chase"), 0U);
}

TEST(ChaseGauge, ItsMarkerStartsInTheMiddleAndIsNotClamped) {
    HudScenario play;
    const auto marker = [&](std::string_view code) { return play.lua(code).items("gauge").at(1); };
    EXPECT_THAT(marker("HUDEnableBar(2, true)"), isCentredAt(0.8, 0.29));
    EXPECT_EQ(marker("x = 1").color, (Color{115, 183, 11}));
    EXPECT_NEAR(play.items("gauge").at(0).rect.width, 134, 1);
    EXPECT_THAT(play.items("gauge").at(2), isCentredAt(0.915, 0.25));
    EXPECT_THAT(marker("HUDSetBarPercentage(2, 50, 50, 0, 10)"), isCentredAt(0.685, 0.29));
    EXPECT_EQ(marker("x = 1").color, (Color{255, 16, 16}));
    EXPECT_THAT(marker("HUDSetBarPercentage(2, 20, 10)"), isCentredAt(0.455, 0.29));
    EXPECT_NEAR(guiRect(marker("HUDEnableBar(1, true) HUDSetBarPercentage(1, 0, 1)")).centre().x, 0.915, 1e-3);
    play.lua("HUDEnableBar(1, nil)").pad("p2 connect").step(2);
    EXPECT_THAT(play.items("gauge").at(0), isCentredAt(0.8, 0.47));
    EXPECT_TRUE(play.lua("HUDEnableBar(2, nil)").items("gauge").empty());
}

TEST(ChaseHud, IsMadeOnceFilledAndDestroyed) {
    HudScenario play;
    EXPECT_THAT(play.lua("HUDSetChaseHUDState_CREATE(0, 'Catch him')").items("chase", "sprite"),
                testing::ElementsAre(isCentredAt(0.9, 0.24)));
    play.warningOf("HUDSetChaseHUDState_CREATE(0, 'Again')");
    EXPECT_EQ(play.lua("HUDSetChaseHUDState_NORMAL()").items("chase", "sprite").at(1).color, (Color{255, 183, 0}));
    EXPECT_EQ(play.textOf("chase"), "Catch him");
    EXPECT_TRUE(play.lua("HUDSetChaseHUDState_DESTROY()").items("chase").empty());
    EXPECT_EQ(play.lua("HUDSetChaseHUDState_CREATE(0, 'Again')").textOf("chase"), "Again");
}

TEST(ChaseHud, ATimeoutRunsUpOrDownThenAnnouncesAndGoes) {
    HudScenario play;
    play.lua("HUDSetChaseHUDState_CREATE(0, '') HUDSetChaseHUDState_TIMEOUT(0, 2, true, 'up')");
    EXPECT_EQ(play.count("chase", "sprite"), 1U);
    play.lua("HUDSetChaseHUDState_TIMEOUT(0, 2, nil, strrep('é', 40))");
    EXPECT_EQ(play.step(59).items("chase", "sprite").size(), 2U);
    EXPECT_TRUE(play.step().items("chase").empty());
    EXPECT_EQ(play.textOf("announcement").size(), 62U);
}

TEST(Scoreboard, SortsByScoreKeepingTiesAndANegativeComesFirst) {
    HudScenario play;
    EXPECT_EQ(play.lua("HUDEnableTextProgress(true, {'a', 'b', 'c', 'd'}, 3)").textOf("scoreboard"),
              "a: 0 | b: 0 | c: 0");
    EXPECT_NEAR(guiRect(play.items("scoreboard").at(1)).right(), 0.95, 1e-4);
    EXPECT_NEAR(guiRect(play.items("scoreboard").at(1)).centre().y, 0.28, 1e-4);
    EXPECT_EQ(play.lua("HUDSetTextProgress('c', 5, {1, 2, 3})").textOf("scoreboard"), "c: 5 | a: 0 | b: 0");
    EXPECT_EQ(play.items("scoreboard").at(0).color, (Color{1, 2, 3}));
    EXPECT_EQ(play.lua("HUDSetTextProgress('b', 5, {9, 9, 9})").textOf("scoreboard"), "c: 5 | b: 5 | a: 0");
    EXPECT_EQ(play.lua("HUDSetTextProgress('a', -1, {9, 9, 9})").textOf("scoreboard"), "a: 4294967295 | c: 5 | b: 5");
    EXPECT_THAT(play.warningOf("HUDSetTextProgress('d', 1, {})"), HasSubstr("no row is labelled 'd'"));
}

TEST(Scoreboard, ShownRowsAreKeptAndEachSlotsCountBoundsItsSort) {
    HudScenario play;
    play.lua("HUDEnableTextProgress(nil, {}, 2, 0) HUDEnableTextProgress(true, {'a'}, 1) "
             "HUDEnableTextProgress(true, {'x', 'b', 'c'}, 3)");
    EXPECT_EQ(play.lua("HUDSetTextProgress('c', 9, {}, 0) HUDSetTextProgress('b', 1, {}, 0)").textOf("scoreboard"),
              "b: 1 | a: 0 | c: 9");
    EXPECT_EQ(play.lua("HUDSetTextProgress('b', 2, {})").textOf("scoreboard"), "c: 9 | b: 2 | a: 0");
    EXPECT_EQ(play.lua("HUDEnableTextProgress(nil)").textOf("scoreboard"), "");
}

TEST(Stopwatch, Counts33AStepToItsTargetAndCallsOnce) {
    HudScenario play;
    play.lua("calls = 0 function Up() calls = calls + 1 end W_SetStopWatch(65000, 63000, 'Up') W_ShowStopWatch(true, "
             "'Time', 0)");
    EXPECT_EQ(play.step(5).textOf("stopwatch"), "Time 1:05");
    EXPECT_EQ(play.lua("W_StartStopWatch(true)").step(10).value("W_GetStopWatchTime()"), "64670");
    EXPECT_EQ(play.lua("W_StartStopWatch(nil)").step(10).value("W_GetStopWatchTime()"), "64670");
    EXPECT_EQ(play.lua("W_StartStopWatch(true) HideHud()").step(100).value("W_GetStopWatchTime(), calls"), "63000,1");
    EXPECT_EQ(play.lua("W_SetStopWatch(0, 50) W_StartStopWatch(true)").step(3).value("W_GetStopWatchTime()"), "50");
}

TEST(Stopwatch, WarnsNearItsTargetAndIsTwoDigitsInArmies) {
    HudScenario play;
    play.lua("W_SetStopWatch(12900, 0) W_ShowStopWatch(true) W_StartStopWatch(true)").step(61);
    EXPECT_EQ(play.items("stopwatch").at(0).color, white);
    EXPECT_THAT(play.takeCues(), testing::IsEmpty());
    EXPECT_NE(play.step(30).items("stopwatch").at(0).color, white);
    EXPECT_THAT(play.takeCues(), testing::ElementsAre("interface/countdown"));
    play.lua("Dev.SetLevelNumber(60)");
    EXPECT_EQ(play.textOf("stopwatch"), "09");
    EXPECT_THAT(play.items("stopwatch").at(0), isCentredAt(0.49, 0.1));
}

} // namespace
} // namespace stillwell::test
