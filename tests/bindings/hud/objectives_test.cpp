#include "support/scenario.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Objectives, EachSlotHasItsHeadingAndColourAndPlaysTheCue) {
    Scenario play;
    play.lua("HUDSetObjective(0, 'Run', 0)").step();
    EXPECT_EQ(play.textOf("objective"), "New Objective\nRun");
    EXPECT_EQ(play.items("objective").at(0).color, (Color{0x80, 0x64, 0}));
    EXPECT_NEAR(play.items("objective").at(0).rect.x, 640 * (0.0517 + 0.8966 * 0.025), 0.1);
    EXPECT_NEAR(play.items("objective").at(0).rect.centre().y, 448 * (0.0455 + 0.9091 * 0.88), 0.1);
    EXPECT_THAT(play.takeSounds(), ElementsAre("interface/objective"));
    play.lua("HUDSetObjective(1, 'Hide', 0)").step();
    EXPECT_EQ(play.textOf("objective"), "New Bonus Objective\nHide");
    EXPECT_EQ(play.items("objective").at(0).color, (Color{0x6A, 0x41, 0x83}));
}

TEST(Objectives, ALeadingTagChoosesTheIconAndColourButNotTheHeading) {
    Scenario play;
    play.lua("HUDSetObjective(1, '<ROBJ_N><AUTOINDENT 0.1>Beat the boss of the yard', 0)").step();
    EXPECT_EQ(play.textOf("objective"), "New Bonus Objective\nBeat the boss of the yard");
    EXPECT_EQ(play.items("objective").at(0).color, (Color{0x86, 0x1A, 0x1A}));
    EXPECT_LT(play.items("objective").at(0).rect.height, 45);
}

TEST(Objectives, AMessageLastsItsTimeAndHalfASecond) {
    Scenario play;
    EXPECT_NE(play.lua("HUDSetObjective(0, 'Run', 0)").step(255).textOf("objective"), "");
    EXPECT_EQ(play.step().textOf("objective"), "");
}

TEST(Objectives, ThoseOfOneUpdatePlayInTurnAndALaterOneCutsIn) {
    Scenario play;
    play.lua("HUDSetObjective(0, 'a', 0, nil, 500) HUDSetObjective(0, 'b', 0, nil, 500)").step(30);
    EXPECT_EQ(play.textOf("objective"), "New Objective\na");
    EXPECT_EQ(play.step(2).textOf("objective"), "New Objective\nb");
    EXPECT_EQ(play.lua("HUDSetObjective(0, 'c', 0)").step().textOf("objective"), "New Objective\nc");
}

TEST(Objectives, TheMessageOnScreenIsNotQueuedAgain) {
    Scenario play;
    play.lua("HUDSetObjective(0, 'a', 0, nil, 500)").step(20).lua("HUDSetObjective(0, 'a', 0)");
    EXPECT_EQ(play.step(15).textOf("objective"), "");
}

TEST(Objectives, TheQueueHoldsFive) {
    Scenario play;
    play.lua("for i = 1, 6 do HUDSetObjective(0, i, 0, nil, 0) end").step(4 * 16 + 5);
    EXPECT_EQ(play.textOf("objective"), "New Objective\n5");
    EXPECT_EQ(play.step(16).textOf("objective"), "");
    EXPECT_THAT(play.takeLog(), HasSubstr("5 objective messages are waiting already"));
}

TEST(Objectives, SilentClearingAndSettingAsDoneChangeOnlyTheChecklist) {
    Scenario play;
    const auto& checklist = play.game().hud.objectives;
    play.lua("HUDSetObjective(0, 'quiet', 0, true) HUDSetObjective(1, 'past', 3)").step();
    EXPECT_EQ(play.textOf("objective") + play.textOf("announcement"), "");
    EXPECT_EQ(std::tuple(checklist[0].text, checklist[0].done), std::tuple("quiet", false));
    EXPECT_EQ(std::tuple(checklist[1].text, checklist[1].done), std::tuple("past", true));
    play.lua("HUDRemoveAllGoalText()");
    EXPECT_EQ(checklist[0].text + checklist[1].text, "past");
    play.lua("HUDSetObjective(1, nil, 1)");
    EXPECT_EQ(checklist[1].text, "");
}

TEST(Objectives, MarkingDoneRemovesTheMessageAndOnlyABonusIsAnnounced) {
    Scenario play;
    play.lua("HUDSetObjective(0, 'a', 0) HUDSetObjective(1, 'b', 0)").step();
    play.lua("HUDSetObjective(0, 'a', 2)").step();
    EXPECT_EQ(play.textOf("objective"), "New Bonus Objective\nb");
    EXPECT_EQ(play.textOf("announcement"), "");
    play.lua("HUDSetObjective(1, 'b', 2, true)").step();
    EXPECT_EQ(play.textOf("announcement"), "Bonus complete");
    EXPECT_EQ(play.step(70).textOf("objective"), "");
}

TEST(Objectives, TheFirstBonusObjectiveIsExplainedOnceWhileGameHintsAreOn) {
    Scenario play;
    EXPECT_EQ(play.lua("HUDSetObjective(1, 'a', 0, true)").step().textOf("hint"), "");
    play.lua("HUDEnableGameTutorialText(true) HUDSetObjective(1, 'b', 0, true)").step();
    EXPECT_THAT(play.textOf("hint"), HasSubstr("Bonus objectives"));
    EXPECT_EQ(play.lua("HUDFlushTutorialText(2) HUDSetObjective(1, 'c', 0, true)").step().textOf("hint"), "");
}

TEST(Announcements, EachBuiltInKindHasItsWordsAndColourForTwoSeconds) {
    const std::vector<std::pair<std::string, Color>> kinds{{"Objective complete", {0x80, 0x64, 0}},
                                                           {"Objective complete", {0x86, 0x1A, 0x1A}},
                                                           {"Bonus complete", {0x6A, 0x41, 0x83}},
                                                           {"Checkpoint", {0x86, 0x1A, 0x1A}},
                                                           {"Objective/Checkpoint complete", {0x6A, 0x41, 0x83}}};
    Scenario play;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const ScreenItem item =
            play.lua(fmt::format("HUDSetAnnounceMsg({}, 'ignored')", kind)).step(31).items("announcement").at(0);
        EXPECT_EQ(std::pair(item.text, item.color), kinds[kind]);
        EXPECT_NEAR(item.rect.x, 640 * (0.0517 + 0.8966 * 0.02), 0.1);
        EXPECT_THAT(play.takeSounds(), ElementsAre("interface/announcement"));
    }
    EXPECT_EQ(play.step(15).items("announcement").at(0).color.a, 127);
    EXPECT_EQ(play.step(15).textOf("announcement"), "");
}

TEST(Announcements, ACustomOneIsCentredStaysUntilReplacedAndHidesNothing) {
    Scenario play;
    play.lua("HUDSetTutorialText('hint') HUDSetAnnounceMsg(5, 'one') HUDSetAnnounceMsg(5, 'two')").step(600);
    EXPECT_EQ(play.textOf("announcement"), "two");
    EXPECT_NEAR(play.items("announcement").at(0).rect.centre().x, 320, 0.1);
    EXPECT_NEAR(play.items("announcement").at(0).rect.centre().y, 448 * (0.0455 + 0.9091 * 0.25), 0.1);
    EXPECT_EQ(play.textOf("hint"), "hint");
}

TEST(Announcements, TheFlagKeepsACustomOneOverAHiddenHud) {
    Scenario play;
    EXPECT_EQ(play.lua("HideHud() HUDSetAnnounceMsg(5, 'a')").textOf("announcement"), "");
    EXPECT_EQ(play.lua("HUDSetAnnounceMsg(5, 'b', true)").textOf("announcement"), "b");
}

TEST(Announcements, TheBottomLeftShowsOneThingWhileTheOthersAge) {
    Scenario play;
    const auto corner = [&] { return play.textOf("announcement") + play.textOf("objective") + play.textOf("hint"); };
    play.lua("HUDSetTutorialText('hint') HUDSetObjective(0, 'go', 0, nil, 2500) HUDSetAnnounceMsg(3)").step();
    EXPECT_EQ(corner(), "Checkpoint");
    play.step(65);
    EXPECT_EQ(corner(), "New Objective\ngo");
    play.step(26);
    EXPECT_EQ(corner(), "hint");
}

TEST(Announcements, AnUnknownKindWarnsAndShowsNothing) {
    Scenario play;
    EXPECT_EQ(play.lua("HUDSetAnnounceMsg(6, 'x')").textOf("announcement"), "");
    EXPECT_THAT(play.takeLog(), HasSubstr("there is no kind 6"));
}

} // namespace
} // namespace stillwell::test
