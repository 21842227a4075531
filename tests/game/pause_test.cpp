#include "support/menus.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// Opens that Options page, counted from 0.
Scenario& openOptions(Scenario& play, int page) {
    play.lua("ShowOptionMenu()").step(5);
    for (int i = 0; i < page; ++i) {
        press(play, "down");
    }
    return press(play, "cross");
}

void keepAndResume(Scenario& play) {
    stepsUntil(press(play, "cross triangle triangle"), "gameplay");
}

TEST(Pause, FreezesTheWorldAndTakesTwoSecondsToClose) {
    Scenario play;
    play.lua("HideHud()").pad("tap start").step();
    EXPECT_EQ(play.mode(), "pause");
    const Milliseconds frozenAt = play.game().now();
    EXPECT_EQ(press(play, "start").step(70).mode(), "pause");
    EXPECT_EQ(stepsUntil(play.pad("tap start"), "gameplay"), 61);
    EXPECT_EQ(play.game().now(), frozenAt);
    EXPECT_TRUE(play.game().hud.shown);
}

TEST(Pause, AcceptFiresOnReleaseAndNeverForAButtonThatWasDownBefore) {
    Scenario play;
    press(play.pad("press cross").step(), "start").pad("release cross").step(5);
    EXPECT_THAT(play.textOf("menu"), HasSubstr("Resume"));
    EXPECT_THAT(play.takeSounds(), testing::Not(Contains("interface/accept")));
    EXPECT_THAT(play.pad("press cross").step(9).takeSounds(), testing::IsEmpty());
    EXPECT_THAT(play.pad("release cross").step().takeSounds(), Contains("interface/accept"));
}

TEST(Pause, AHeldStickRepeatsEvery400Milliseconds) {
    Scenario play;
    press(play, "start").takeSounds();
    EXPECT_EQ(play.pad("stick left 100 0").step(25).takeSounds(), std::vector<std::string>(3, "interface/move"));
}

TEST(Pause, EachKindOfLevelHasItsOwnItems) {
    for (const auto& [level, items] :
         {std::pair{"level2", "Objectives | Stats | Options | Controls | Restart | Resume | Quit"},
          {"level95", "Objectives | Stats | Options | Controls | Resume | Quit"},
          {"level102", "Rules | Options | Controls | Replay | Resume | Quit"},
          {"level60", "Paused | Resume | Quit"}}) {
        Scenario play(smallGame(level));
        EXPECT_THAT(press(play, "start").textOf("menu"), HasSubstr(items));
    }
}

TEST(Pause, NamesTheMissionAndListsItsObjectives) {
    Scenario play(smallGame("level2"));
    press(play.lua("HUDSetObjective(0, 'Reach the yard') HUDSetObjective(2, 'Stay together')"), "start");
    EXPECT_THAT(play.textOf("menu"), HasSubstr("Last Train Out | Freight Yard | Current Objective | Reach the yard | "
                                               "Bonus Objective | None | Overview | Stay together"));
    EXPECT_EQ(play.textOf("objective"), "");
    const float folded = itemSaying(play, "Stay together").rect.height;
    EXPECT_GT(itemSaying(press(play, "cross down down"), "Stay together").rect.height, folded);
}

TEST(Pause, StatsAreForWarriorsOnly) {
    Scenario play(smallGame("level2"));
    EXPECT_THAT(press(play, "start right").textOf("menu"), HasSubstr("Strength | Stamina | Health | Rage"));
    Scenario stranger;
    press(stranger.lua("HuCreate('x', 10, {0, 0, 0}, 0, nil, 1)"), "start right cross");
    EXPECT_THAT(stranger.takeSounds(), Contains("interface/refused"));
}

TEST(Pause, ControlsShowThePadAndEightTipsAtATime) {
    Scenario play;
    EXPECT_THAT(press(play, "start down cross").textOf("menu"), HasSubstr("Sprint"));
    EXPECT_TRUE(shows(press(play, "right"), "Counter"));
    EXPECT_FALSE(shows(play, "Grab"));
    EXPECT_TRUE(shows(play.pad("press down").step(120), "Zoom"));
}

TEST(Pause, RestartAsksFirstWithNoSelectedAndKeepsOrDropsTheCheckpoint) {
    Scenario play(smallGame("level2"));
    play.lua("StatAdd(Hero, 0, 0) SetCheckPoint(3) StatAdd(Hero, 0, 0)");
    press(play, "start down right cross cross cross");
    EXPECT_TRUE(shows(play.step(70), "Last Checkpoint"));
    EXPECT_EQ(nextLevel(press(play, "cross left cross")), "level2");
    EXPECT_EQ(play.value("GetCheckPoint(), StatGetScore(Hero)"), "3,1000");

    EXPECT_EQ(nextLevel(press(play, "start down right cross left cross left cross")), "level2");
    EXPECT_EQ(play.value("GetCheckPoint(), StatGetScore(Hero)"), "1,0");
}

TEST(Pause, QuitOffersTheHangoutInAFinishedMission) {
    Scenario play(smallGame("level2"));
    EXPECT_TRUE(shows(press(play.lua("SetCheckPoint(2)"), "start left cross"), "Quit to the main menu?"));
    EXPECT_EQ(nextLevel(press(play, "left cross")), "level100");
    EXPECT_EQ(play.value("GetCheckPoint()"), "1");

    Scenario again(smallGame("level2"));
    EXPECT_EQ(nextLevel(press(again.lua("UM_Unlock(2, 0, 0)"), "start left cross cross left cross")), "level95");
}

TEST(Pause, Player2CanLeaveACooperativeGame) {
    Scenario play(smallGame("level2"));
    press(play.lua("HuCreate('Two', 3, {2, 0, 0}, 0, nil, 2)"), "start left cross cross left cross");
    stepsUntil(play, "gameplay");
    EXPECT_EQ(play.step().game().world.humans.size(), 1U);
}

TEST(Options, AnEditActsAtOnceButOnlyAcceptKeepsIt) {
    Scenario play;
    press(openOptions(play, 0), "right right");
    EXPECT_EQ(play.game().options().brightness, 50);
    EXPECT_EQ(press(play, "triangle").game().options().brightness, 40);
    EXPECT_EQ(press(play, "cross left cross").game().options().brightness, 35);
    EXPECT_EQ(press(play, "cross left").step(45).pad("tap start").step().game().options().brightness, 35);
}

TEST(Options, VideoWaitsForAcceptAndSurvivesRestoreDefault) {
    Scenario play;
    EXPECT_FALSE(press(openOptions(play, 3), "right").game().options().wide);
    press(play, "cross down cross right cross");
    EXPECT_EQ(play.game().options(), (ui::PlayerOptions{.wide = true, .subtitles = true}));
    press(play, "down down cross cross");
    EXPECT_TRUE(play.game().options().subtitles);
    EXPECT_EQ(press(play, "cross right cross").game().options(), ui::PlayerOptions{.wide = true});
}

TEST(Options, InvertingTurnsTheCameraTheOtherWay) {
    const auto heightGained = [](bool inverted) {
        Scenario play;
        keepAndResume(press(openOptions(play, 1), inverted ? "right" : ""));
        const float before = play.game().world.players[0].view().eye.z;
        return play.pad("stick right 0 100").step(4).game().world.players[0].view().eye.z - before;
    };
    EXPECT_LT(heightGained(true) * heightGained(false), 0);
}

TEST(Options, WithoutAutoAdjustARunnerGoesStraighter) {
    const auto bend = [](bool adjusts) {
        Scenario play;
        keepAndResume(press(openOptions(play, 1), adjusts ? "" : "down down right"));
        const float before = play.pad("stick left 100 0").step(15).player().heading;
        return glm::distance(play.step(15).player().facing, Vec2(-std::sin(before), std::cos(before)));
    };
    EXPECT_LT(bend(false), bend(true) - 0.1F);
}

TEST(Options, SubtitlesShowOnlyWhenOnWhichTheyAreInOtherLanguages) {
    Scenario play;
    EXPECT_EQ(play.lua("Dev.Subtitle('Over here', 1000)").textOf("subtitle"), "");
    keepAndResume(press(openOptions(play, 4), "right"));
    EXPECT_EQ(play.textOf("subtitle"), "Over here");
    EXPECT_EQ(play.step(30).textOf("subtitle"), "");

    app::Options french = Scenario::yard();
    french.language = game::Language::French;
    EXPECT_TRUE(Scenario(french).game().options().subtitles);
}

TEST(Options, VibrationBuzzesWhenChosenAndShakesWithBlowsOnlyWhileOn) {
    Scenario play;
    std::vector<int> shakes;
    play.runner().onVibrate = [&](const game::Vibrate& shake) { shakes.push_back(shake.milliseconds); };
    press(play.lua("HuCreate('dummy', 10, {0, 1.2, 0}, 180, nil, 0, 1)"), "square").step(10);
    EXPECT_THAT(std::exchange(shakes, {}), Contains(80));
    keepAndResume(press(openOptions(play, 5), "right right right"));
    const std::uint32_t score = play.game().statistics.score(0);
    press(play, "square square square square").step(30);
    EXPECT_GT(play.game().statistics.score(0), score);
    EXPECT_THAT(shakes, testing::ElementsAre(500));
}

TEST(Options, TwoPlayersWhoStandCloseShareAViewUnlessMergingIsOff) {
    Scenario play(smallGame("level2"));
    EXPECT_TRUE(play.lua("HuCreate('Two', 3, {2, 0, 0}, 0, nil, 2)").step().game().level.run.viewsMerged);
    EXPECT_FALSE(play.lua("Dev.Teleport(-9, 0, 0)").step().game().level.run.viewsMerged);
    keepAndResume(press(openOptions(play.lua("Dev.Teleport(1, 0, 0)"), 1), "down down down down right"));
    EXPECT_FALSE(play.step().game().level.run.viewsMerged);
}

} // namespace
} // namespace stillwell::test
