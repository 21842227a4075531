#include "support/scenario.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(HintBox, AFreeBoxShowsAHintInsideTheCallWithItsCue) {
    Scenario play;
    play.lua("HUDSetTutorialText('look')");
    EXPECT_EQ(play.textOf("hint"), "look");
    EXPECT_THAT(play.takeSounds(), ElementsAre("interface/hint"));
    EXPECT_EQ(play.step(3000).textOf("hint"), "look");
}

TEST(HintBox, AnUrgentHintInterruptsAndTheOtherReturnsAfresh) {
    Scenario play;
    play.lua("HUDSetTutorialText('<DISPLAYTIME 2000>later', 2)").step(50);
    EXPECT_EQ(play.lua("HUDSetTutorialText('now', 1)").textOf("hint"), "now");
    EXPECT_EQ(play.lua("HUDFlushTutorialText(1)").textOf("hint"), "");
    EXPECT_EQ(play.step(50).textOf("hint"), "later");
}

TEST(HintBox, HintsWaitByPriorityAndThenInOrderWithTheirDuplicates) {
    Scenario play;
    play.lua("for i, h in {{'a', 0}, {'d', 2}, {'b', 1}, {'b', 1}, {'c', 1}} do HUDSetTutorialText(h[1], h[2]) end");
    std::string seen;
    for (int i = 0; i < 6; ++i) {
        seen += play.textOf("hint");
        play.lua("HUDSetTutorialText(nil)").step();
    }
    EXPECT_EQ(seen, "abbcd");
}

TEST(HintBox, NilAndThenATextSwapsWithinAFrameButTwoTextsDoNot) {
    Scenario play;
    EXPECT_EQ(play.lua("HUDSetTutorialText('a') HUDSetTutorialText() HUDSetTutorialText('b')").textOf("hint"), "b");
    EXPECT_EQ(play.lua("HUDSetTutorialText('c')").step().textOf("hint"), "b");
}

TEST(HintBox, AThreeSecondHintClearsAtUpdate91AndTheNextShowsAt92) {
    Scenario play;
    play.lua("HUDSetTutorialText('<DISPLAYTIME 3000>first') HUDSetTutorialText('second')").step(76);
    EXPECT_EQ(play.items("hint", "text").at(0).color.a, 127);
    EXPECT_EQ(play.items("hint", "quad").at(0).color.a, 64);
    EXPECT_EQ(play.step(14).textOf("hint"), "first");
    EXPECT_EQ(play.step().textOf("hint"), "");
    EXPECT_EQ(play.step().textOf("hint"), "second");
}

TEST(HintBox, HoldsTwentyAndWarnsOfTheRest) {
    Scenario play;
    play.lua("for i = 1, 25 do HUDSetTutorialText('hint ' .. i) end");
    EXPECT_EQ(play.value("HUDCheckTutorialText('hint 1'), HUDCheckTutorialText('hint 20'), HUDCheckTutorialText('hint "
                         "21'), HUDCheckTutorialText()"),
              "1,1,null,null");
    EXPECT_EQ(play.takeLog(),
              "warning: console:1: HUDSetTutorialText: the hint box holds 20 hints already, so this one is dropped\n");
}

TEST(HintBox, FlushingWithNoArgumentDropsAllAndWithNilOnlyPriorityZero) {
    Scenario play;
    play.lua("HUDSetTutorialText('zero', 0) HUDSetTutorialText('one') HUDFlushTutorialText(nil)").step();
    EXPECT_EQ(play.textOf("hint"), "one");
    EXPECT_EQ(play.lua("HUDSetTutorialText('nine', 9) HUDFlushTutorialText()").step().textOf("hint"), "");
}

TEST(HintBox, ATwoLineBoxIsHalfBlackAndWhereTheOriginalsWasMeasured) {
    Scenario play;
    play.lua("HUDSetTutorialText(strrep('wrap these words ', 5))");
    const ScreenItem box = play.items("hint", "quad").at(0);
    const ScreenItem text = play.items("hint", "text").at(0);
    EXPECT_EQ(box.color, black.withAlpha(128));
    EXPECT_EQ(text.color, (Color{178, 178, 178}));
    EXPECT_NEAR(box.rect.x, 32, 1);
    EXPECT_NEAR(box.rect.y, 448 * (0.0455 + 0.9091 * 0.84), 1);
    EXPECT_NEAR(box.rect.height, 448 * 0.9091 * 0.124, 1);
    EXPECT_NEAR(text.rect.x, 640 * (0.0517 + 0.8966 * 0.016), 0.1);
    EXPECT_LE(text.rect.width, 640 * 0.8966 * 0.74);
    EXPECT_THAT(text.text, testing::Not(HasSubstr("\n")));
}

TEST(HintBox, AFreezeStopsGameTimeForTwoSecondsAtLeast) {
    Scenario play;
    play.lua("HUDSetTutorialText('<FREEZE 100>wait')").pad("stick left 0 100").step(60);
    EXPECT_EQ(play.value("GetGameTime()"), "33");
    EXPECT_EQ(play.player().position.y, 0);
    EXPECT_EQ(play.textOf("hint"), "wait");
    EXPECT_EQ(play.step(10).textOf("hint"), "");
    EXPECT_GT(play.player().position.y, 0);
}

TEST(HintBox, ReleasingCrossEndsAFreezeOnceItsPromptHasAppeared) {
    Scenario play;
    play.lua("HUDSetTutorialText('<FREEZE 60000>Read this.<CR>Press <X> to continue')")
        .step(10)
        .pad("tap cross")
        .step(45);
    EXPECT_EQ(play.textOf("hint"), "Read this.");
    EXPECT_EQ(play.step(20).textOf("hint"), "Read this.\nPress  to continue");
    EXPECT_NE(play.pad("tap cross").step().textOf("hint"), "");
    EXPECT_EQ(play.step().textOf("hint"), "");
}

TEST(HintBox, ASoundTagPlaysOnceWhenTheHintIsFirstSeen) {
    Scenario play;
    play.lua("HideHud() HUDSetTutorialText('<SOUND glass>crash')").takeSounds();
    EXPECT_THAT(play.step(5).takeSounds(), IsEmpty());
    EXPECT_THAT(play.lua("RestoreHud()").step(5).takeSounds(), ElementsAre("glass"));
}

TEST(HideHud, HidesEveryPartWhileTheirTimersRunOn) {
    Scenario play;
    play.lua("HUDSetTutorialText('<DISPLAYTIME 1000>gone') HUDSetTutorialText('kept') HUDSetAnnounceMsg(5, 'title') "
             "HUDSetPHValue(HUDGetNewPH(1, 'n'), 1, 3, 1, 0) HideHud() ShowHud(1)")
        .step(40);
    EXPECT_THAT(play.items(""), IsEmpty());
    play.lua("RestoreHud()");
    EXPECT_EQ(play.textOf("hint"), "kept");
    EXPECT_EQ(play.textOf("announcement"), "title");
    EXPECT_EQ(play.textOf("counter"), "n 3");
}

} // namespace
} // namespace stillwell::test
