#include "support/scenario.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

TEST(CounterPanels, ThereAreFiveAndAReleasedOneIsTakenAgain) {
    Scenario play;
    EXPECT_EQ(play.value("HUDGetNewPH(), HUDGetNewPH(), HUDGetNewPH(), HUDGetNewPH(), HUDGetNewPH(), HUDGetNewPH()"),
              "0,1,2,3,4,4294967295");
    EXPECT_THAT(play.takeLog(), testing::HasSubstr("all five panels are in use"));
    EXPECT_EQ(play.lua("HUDSetPHValue(2, 1, 5) HUDReleasePH(2)").textOf("counter"), "");
    EXPECT_EQ(play.value("HUDGetNewPH()"), "2");
    EXPECT_EQ(play.textOf("counter"), "");
}

TEST(CounterPanels, VisibleOnesStackRightAlignedEachInItsForm) {
    Scenario play;
    play.lua("HUDGetNewPH(0, 'Damage') HUDGetNewPH(1, 'Unset') HUDGetNewPH(1, 'Cans') HUDGetNewPH(2, 'Tags') "
             "HUDSetPHValue(0, 1, 45.9) HUDSetPHValue(2, 1, 7) HUDSetPHValue(3, 2, 6) HUDSetPHValue(3, 1, 2)");
    EXPECT_EQ(play.textOf("counter"), "Damage 45% | Cans 7 | Tags 2/6");
    const auto rows = play.items("counter");
    EXPECT_NEAR(rows[0].rect.right(), rows[2].rect.right(), 0.01);
    EXPECT_NEAR(rows[1].rect.y - rows[0].rect.y, rows[2].rect.y - rows[1].rect.y, 0.01);
    EXPECT_GE(rows[1].rect.y, rows[0].rect.bottom());
}

TEST(CounterPanels, ATargetShowsOnlyWithTheNextValueAndNothingShowsWhileItIsZero) {
    Scenario play;
    EXPECT_EQ(play.lua("p = HUDGetNewPH(2, 'Tags') HUDSetPHValue(p, 1, 1)").textOf("counter"), "");
    EXPECT_EQ(play.lua("HUDSetPHValue(p, 2, 6)").textOf("counter"), "");
    EXPECT_EQ(play.lua("HUDSetPHValue(p, 1, 2) HUDSetPHValue(p, 2, 9)").textOf("counter"), "Tags 2/6");
}

TEST(CounterPanels, APanelStaysThreeSecondsOrAsLongAsAsked) {
    Scenario play;
    play.lua("HUDSetPHValue(HUDGetNewPH(1, 'a'), 1, 1, true) HUDSetPHValue(HUDGetNewPH(1, 'b'), 1, 2, true, 0) "
             "HUDSetPHValue(HUDGetNewPH(1, 'c'), 1, 3, true, 4000000000)");
    EXPECT_EQ(play.step(89).textOf("counter"), "a 1 | b 2 | c 3");
    EXPECT_EQ(play.step().textOf("counter"), "b 2 | c 3");
    EXPECT_EQ(play.step(3000).textOf("counter"), "b 2 | c 3");
}

TEST(CounterPanels, ABarFillsFromTheRight) {
    Scenario play;
    const auto quads = play.lua("HUDSetPHValue(HUDGetNewPH(3, 'Paint'), 1, 0.25, true, 0)").items("counter", "quad");
    ASSERT_EQ(quads.size(), 2U);
    EXPECT_EQ(quads[0].color, (Color{32, 32, 32}));
    EXPECT_EQ(quads[1].color, (Color{128, 100, 0}));
    EXPECT_NEAR(quads[0].rect.width, 640 * 0.8966 * 0.22, 0.1);
    EXPECT_NEAR(quads[1].rect.width / quads[0].rect.width, 0.25, 0.01);
    EXPECT_NEAR(quads[1].rect.right(), quads[0].rect.right(), 2);
    EXPECT_EQ(play.textOf("counter"), "Paint");
}

TEST(CounterPanels, ALabelFlashesUntilToldToStop) {
    Scenario play;
    play.lua("HUDSetPHValue(HUDGetNewPH(1, 'Cans'), 1, 2, true, 0) HUDSetPHLabelFlashing(0, true)");
    EXPECT_EQ(play.step(8).textOf("counter"), "2");
    EXPECT_EQ(play.step(8).textOf("counter"), "Cans 2");
    EXPECT_EQ(play.lua("HUDSetPHLabelFlashing(0, nil)").step(8).textOf("counter"), "Cans 2");
}

TEST(CounterPanels, TheBonusSoundPlaysOnlyWhenAskedFor) {
    Scenario play;
    EXPECT_THAT(play.lua("HUDSetPHValue(HUDGetNewPH(1), 1, 1, true)").takeSounds(), testing::IsEmpty());
    EXPECT_THAT(play.lua("HUDSetPHValue(0, 1, 2, true, 0, true)").takeSounds(),
                testing::ElementsAre("interface/bonus"));
}

TEST(CounterPanels, APanelThatIsNotInUseWarnsOnce) {
    Scenario play;
    play.lua("for i = 1, 3 do HUDSetPHValue(-1, 1, 1) end");
    EXPECT_EQ(play.takeLog(), "warning: console:1: HUDSetPHValue: panel -1 is not in use; take one with HUDGetNewPH\n");
}

TEST(CounterPanels, ALongLabelIsDrawnSmallerAndStaysOnScreen) {
    Scenario play;
    play.lua("label = strrep('label ', 20) HUDSetPHValue(HUDGetNewPH(1, label), 1, 1) "
             "HUDSetPHValue(HUDGetNewPH(3, label), 1, 1) HUDEnableBar(1, true, {label})");
    ASSERT_EQ(play.items("counter", "text").size() + play.items("bar", "text").size(), 3U);
    for (const ScreenItem& item : play.items("", "text")) {
        EXPECT_GT(item.rect.x, 0);
    }
}

TEST(CounterPanels, BarsThatTheyWouldPushOntoTheRadarGoToTheLeft) {
    Scenario play;
    play.lua("HUDEnableBar(3, true, {'a', 'b', 'c', 'd'}, 4) W_ShowStopWatch(true, 'Time') "
             "for i = 1, 5 do HUDSetPHValue(HUDGetNewPH(1, 'c'), 1, 2) end")
        .step(2);
    const Rect disc = play.items("radar").at(0).rect;
    EXPECT_EQ(play.textOf("bar"), "a | b | c | d");
    for (const ScreenItem& item : play.items("bar")) {
        EXPECT_TRUE(item.rect.bottom() < disc.y || item.rect.right() < disc.x) << item.rect.y;
    }
}

} // namespace
} // namespace stillwell::test
