#include "support/menus.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view reporters = "function Yes(...) print('yes', arg[1], arg[2]) end "
                                       "Ui = {no = function(...) print('no', arg.n) end}";

TEST(MissionFailed, ShowsItsReasonFreezesTheWorldAndTakesInputAfterFourSeconds) {
    Scenario play(smallGame("level2"));
    play.lua("SetCheckPoint(2) HUDLaunchMissionFailed('Snow got away')");
    EXPECT_EQ(play.mode(), "mission-failed");
    EXPECT_EQ(play.step(30).textOf("menu"), "");
    EXPECT_THAT(press(play.step(80), "cross").step(5).textOf("menu"),
                HasSubstr("Mission Failed | Snow got away | Last Checkpoint | Restart Level | Quit"));
    EXPECT_EQ(play.game().now(), 0);
    EXPECT_EQ(press(play, "triangle").mode(), "mission-failed");
    EXPECT_EQ(nextLevel(play.pad("tap cross")), "level2");
    EXPECT_EQ(play.value("GetCheckPoint(), GameIsOver()"), "2,null");
}

TEST(MissionFailed, WithoutAReasonSaysSoAndRestartAndQuitAskFirst) {
    Scenario play(smallGame("level2"));
    EXPECT_TRUE(shows(play.lua("SetCheckPoint(2) HUDLaunchMissionFailed()").step(120), "Unknown Reason"));
    EXPECT_TRUE(shows(press(play, "down cross cross"), "Restart Level"));
    EXPECT_EQ(nextLevel(press(play, "cross left").pad("tap cross")), "level2");
    EXPECT_EQ(play.value("GetCheckPoint()"), "1");
    press(play.lua("HUDLaunchMissionFailed()").step(120), "left cross left");
    EXPECT_EQ(nextLevel(play.pad("tap cross")), "level100");
}

TEST(MissionFailed, TheHubOffersTheHangout) {
    Scenario play(smallGame("level95"));
    EXPECT_THAT(play.lua("HUDLaunchMissionFailed()").step(120).textOf("menu"), HasSubstr("To Hangout | Quit"));
}

TEST(MissionFailed, ARetryCallbackOf31CharactersReplacesTheReloadUntilItIsCleared) {
    Scenario play;
    play.lua("function a234567890123456789012345678901(...) print('retry', arg.n, GameIsOver()) end "
             "HUDSetMissionFailedCallbacks('a2345678901234567890123456789012345')");
    for (int time = 0; time < 2; ++time) {
        press(play.lua("StatAdd(Player1, 0, 0) HUDLaunchMissionFailed()").step(120), "cross");
        EXPECT_EQ(play.takeLog(), "retry\t0\tnil\n");
        EXPECT_EQ(play.mode(), "gameplay");
        EXPECT_EQ(play.value("StatGetScore(Player1)"), "0");
    }
    play.lua("HUDSetMissionFailedCallbacks(nil) HUDLaunchMissionFailed()").step(120);
    EXPECT_EQ(nextLevel(play.pad("tap cross")), play.game().start->level);
}

TEST(MissionComplete, ZeroesItsKindCallsUnlockAndLoadAndRunsTheWorldUntilAKindComes) {
    Scenario play(smallGame("level2"));
    play.lua("function UnlockAndLoad() print('unlock') end StatAdd(Hero, 1, 1) HUDLaunchMissionComplete(2)").step(60);
    EXPECT_EQ(play.takeLog(), "unlock\n");
    EXPECT_EQ(play.mode(), "mission-complete");
    EXPECT_EQ(play.game().now(), 2000);
    EXPECT_THAT(play.textOf("menu"), HasSubstr("Mission Complete | Last Train Out | Mission | 0 | Bonus | 250"));
    EXPECT_EQ(nextLevel(play.lua("HUDLaunchMissionComplete(3)")), "level3");
    EXPECT_EQ(play.takeLog(), "");
    EXPECT_EQ(play.value("StatGetHighScore(2), StatGetScore(Hero)"), "250,0");
}

TEST(MissionComplete, DrawsTheHudWithoutUpdatingIt) {
    Scenario play;
    play.lua("HUDSetTutorialText('<DISPLAYTIME 2000>Brief')").step().lua("HUDLaunchMissionComplete()");
    EXPECT_EQ(play.step(120).textOf("hint"), "Brief");
}

TEST(MissionComplete, EachKindLeadsWhereItSays) {
    for (const auto& [kind, level, checkpoint] :
         {std::tuple{1, "level95", "1"}, {2, "level2", "2"}, {3, "level3", "1"}, {4, "level95", "2"}}) {
        Scenario play(smallGame("level2"));
        play.lua(fmt::format("function UnlockAndLoad() MenuLoadLevel('level95') HUDLaunchMissionComplete({}) end "
                             "SetCheckPoint(2) HUDLaunchMissionComplete()",
                             kind));
        EXPECT_EQ(nextLevel(play), level);
        EXPECT_EQ(play.value("GetCheckPoint()"), checkpoint);
    }
}

TEST(MissionComplete, InASandboxCrossStartsItOver) {
    Scenario play;
    EXPECT_EQ(press(play.lua("HUDLaunchMissionComplete()"), "cross").step(45).mode(), "mission-complete");
    EXPECT_EQ(nextLevel(play.pad("tap cross")), play.game().start->level);
}

TEST(MissionSelect, ListsFinishedMissionsByAreaAndGivesTheLevelAndCheckpoint) {
    Scenario play(smallGame("level95"));
    play.lua(reporters).lua("UM_Unlock(99, 0, 0) UM_Unlock(99, 1, 2) UM_Unlock(2, 0, 0) StatAdd(Hero, 0, 0)");
    play.lua("HUDShowMissionSelect('Ui.no', 'Yes') HUDShowMissionSelect('Ui.no', 'Yes')").step(30);
    EXPECT_THAT(play.textOf("menu"), HasSubstr("1 | First Night | Best score | 0 | Bonus items | 1 / 2"));
    EXPECT_FALSE(shows(play, "Low Tide"));
    EXPECT_LT(itemSaying(play, "Freight Yard").rect.y, itemSaying(play, "Boardwalk").rect.y);
    EXPECT_TRUE(shows(press(play, "down up up cross cross down down down down up"), "C"));
    EXPECT_EQ(stepsUntil(play.pad("tap cross"), "gameplay"), 41);
    EXPECT_EQ(play.takeLog(), "yes\t2\t3\n");
    EXPECT_EQ(play.value("StatGetScore(Hero), GetGameTime()"), "0,0");
}

TEST(MissionSelect, BackCancelsEvenWithNothingToList) {
    Scenario play;
    press(play.lua(reporters).lua("HUDShowMissionSelect('Ui.no', 'Yes')"), "cross down");
    EXPECT_THAT(play.textOf("menu"), HasSubstr("No missions are finished"));
    stepsUntil(play.pad("tap circle"), "gameplay");
    EXPECT_EQ(play.takeLog(), "no\t0\n");
    EXPECT_TRUE(play.step(15).game().hud.screen.fade.isClear());
}

TEST(Statistics, SumsUpTheProfileAndCallsTheLastCallbackGiven) {
    Scenario play(smallGame("level99"));
    nextLevel(play.step(1800).lua("StatAdd(Hero, 0, 0) UM_Unlock(99, 1, 1) HUDLaunchMissionComplete()"));
    play.lua(reporters).lua("ShowGameStatsInterface('Yes') ShowGameStatsInterface('Ui.no')").step(15);
    const Milliseconds frozenAt = play.game().now();
    EXPECT_THAT(play.textOf("menu"),
                HasSubstr("42% | Complete | Missions | 1 / 3 | Bonus items | 1 / 2 | Unlockables | "
                          "3 / 7 | Total time | 1 minute | 1 | First Night | H | Hangout | R | Rumble"));
    EXPECT_FALSE(shows(play, "Best score"));
    EXPECT_THAT(play.step(5).textOf("menu"),
                HasSubstr("Best score | 1000 / 20000 | Bonus items | 1 / 2 | Characters | 1 / 1 | Time | 1 minute"));
    EXPECT_FALSE(shows(press(play, "down cross").step(20), "Best score"));
    stepsUntil(play.pad("tap triangle"), "gameplay");
    EXPECT_EQ(play.takeLog(), "no\t0\n");
    EXPECT_EQ(play.game().now(), frozenAt);
}

TEST(ProfileManager, OpensOnceFromASandboxAndLetsScriptsRun) {
    Scenario play;
    play.lua(reporters).lua(
        "ShowProfileManager('Ui.no', 'Yes') ShowProfileManager('Ui.no', 'Yes') ScheduleFunc('Yes', 50)");
    EXPECT_EQ(press(play, "start down cross").takeLog(), "yes\tnil\tnil\nno\t0\n");
    spellNameAndFinish(press(play, "up cross cross"));
    stepsUntil(play, "gameplay");
    EXPECT_EQ(play.takeLog(), "yes\tnil\tnil\n");
}

TEST(RumbleSetup, OffersWhatIsUnlockedAndHandsOverTheMatch) {
    Scenario play(smallGame("level95"));
    play.lua(reporters).lua("ShowRumbleModeInterface('Ui.no', 'Yes', 0)").step();
    EXPECT_TRUE(shows(play, "Night Stick"));
    EXPECT_FALSE(shows(play, "King of the Hill"));
    EXPECT_TRUE(shows(press(play, "down cross cross right cross up cross"), "The two sides need different gangs."));
    EXPECT_TRUE(shows(press(play, "down down"), "Cinder"));
    EXPECT_TRUE(shows(press(play, "cross"), "Under the Pier"));
    EXPECT_FALSE(shows(play, "The Turntable"));
    EXPECT_EQ(stepsUntil(play.pad("tap cross"), "gameplay"), 41);
    EXPECT_EQ(play.takeLog(), "yes\t102\tnil\n");
    EXPECT_EQ(play.lua("m = {} GetRumbleModeData(m)").value("m, GetRumbleModeGangName(1), GetRumbleModeGangName(0)"),
              "[3,1,9,0,1,21,20,20,20,21,20,20,20,20,32,31,30,30,30,31,30,30,30],\"Kestrels\",\"Furnace\"");
}

TEST(RumbleSetup, VersusWaitsForPad2AndPresetSidesSkipTheGangs) {
    Scenario play(smallGame("level95"));
    press(play.lua("UM_Unlock(2, 0, 0) ShowRumbleModeInterface()"), "cross down cross cross start");
    EXPECT_TRUE(shows(play, "Game Type"));
    play.pad("p2 connect").pad("p2 tap start").step(5);
    EXPECT_TRUE(shows(press(play, "cross up cross"), "The Turntable"));
    press(play, "triangle triangle triangle triangle down down cross cross cross");
    stepsUntil(play, "gameplay");
    EXPECT_EQ(play.lua("m = {} GetRumbleModeData(m)").value("m[2], m[4], m[5], m[6], m[23]"), "24,255,255,12,10");
}

TEST(RumbleSetup, WithNoListsItCanOnlyBeCancelled) {
    Scenario play;
    press(play.lua(reporters).lua("ShowRumbleModeInterface('Ui.no', 'Yes')"), "cross down");
    EXPECT_EQ(play.takeSounds().front(), "interface/refused");
    stepsUntil(play.pad("tap triangle"), "gameplay");
    EXPECT_EQ(play.takeLog(), "no\t0\n");
}

TEST(RumbleIntro, NamesTheSidesWaitsForCrossAndCountsDownForFourSeconds) {
    Scenario play;
    play.lua(reporters).lua("ShowRumbleModeIntro('Ui.no', {'Kestrels', '', 'Furnace'})");
    EXPECT_EQ(press(play, "cross").step(15).textOf("rumble-intro"), "Kestrels");
    EXPECT_THAT(play.step(200).textOf("rumble-intro"), HasSubstr("Kestrels | Furnace | vs | Press"));
    EXPECT_EQ(play.mode(), "gameplay");
    play.pad("tap cross").step(2);
    for (const char* word : {"3", "2", "1", "Fight!"}) {
        EXPECT_EQ(play.textOf("rumble-intro") + play.takeLog(), word);
        play.step(30);
    }
    EXPECT_EQ(play.textOf("rumble-intro") + play.takeLog(), "no\t0\n");
}

TEST(RumbleResult, ShowsBothLinesOverARunningWorldAndThenOffersAReplay) {
    Scenario play(smallGame("level102"));
    play.takeLog();
    play.lua("HUDLaunchRumbleWin('Furnace wins', 'By knockout')").step(195);
    EXPECT_EQ(play.mode(), "rumble-result");
    EXPECT_EQ(play.textOf("menu"), "Furnace wins | By knockout");
    EXPECT_EQ(play.game().now(), 6500);
    press(press(play, "cross").step(55), "triangle");
    EXPECT_EQ(nextLevel(play.pad("tap cross")), "level102");
}

TEST(RumbleResult, MoreLeadsToTheSetUpOrBackToWhereTheRumbleBegan) {
    for (const auto& [origin, level] : {std::pair{0, "level95"}, {1, "level100"}}) {
        Scenario play(smallGame("level102"));
        // 7 is neither, and keeps the origin.
        play.lua(fmt::format("ShowRumbleModeInterface(nil, nil, {}) ShowRumbleModeInterface(nil, nil, 7)", origin));
        stepsUntil(play.pad("tap triangle"), "gameplay");
        press(play.lua("HUDLaunchRumbleWin()").step(255), "right cross right");
        EXPECT_EQ(nextLevel(play.pad("tap cross")), level);
    }
    Scenario play(smallGame("level102"));
    EXPECT_EQ(press(play.lua("HUDLaunchRumbleWin()").step(255), "right cross cross").mode(), "rumble-setup");
}

TEST(ArmiesGameOver, StartSpendsACreditCallsTheTimerAndHeals) {
    Scenario play(smallGame("level60"));
    const_cast<sim::Human&>(play.player()).health = 1;
    play.lua("F1 = {Time = function() print('time') end} HUDANSetCredit(2) HideHud() HUDLaunchANGameOver(1)");
    EXPECT_TRUE(shows(play.step(), "9"));
    EXPECT_TRUE(shows(play.step(60), "7"));
    EXPECT_EQ(press(play, "start").mode(), "gameplay");
    EXPECT_EQ(play.takeLog() + play.value("HUDANGetCredit()"), "time\n1");
    EXPECT_EQ(play.player().health, play.player().maxHealth);
    EXPECT_TRUE(play.game().hud.shown);
    EXPECT_TRUE(play.game().hud.armies.panels[1].joinMessage);
}

TEST(ArmiesGameOver, NoCreditOrTheEndOfTheCountLeadsToReplayOrQuit) {
    Scenario play(smallGame("level2"));
    press(play.lua("SetCheckPoint(3) HUDANSetCredit(0) HUDLaunchANGameOver()"), "start cross").step(60);
    EXPECT_EQ(nextLevel(play.pad("tap cross")), "level60");
    EXPECT_EQ(play.value("GetCheckPoint()"), "1");
    EXPECT_TRUE(shows(play.lua("HUDANSetCredit(5) HUDLaunchANGameOver()").step(299), "0"));
    EXPECT_EQ(nextLevel(press(play.step(61), "start right").pad("tap cross")), "level95");
}

TEST(ArmiesGameOver, ASecondCallClosesItEvenFromItsOwnCallback) {
    Scenario play;
    EXPECT_EQ(play.lua("HUDLaunchANGameOver()").step().lua("HUDLaunchANGameOver()").mode(), "gameplay");
    play.lua("F1 = {Time = HUDLaunchANGameOver} HUDANSetCredit(1) HUDLaunchANGameOver()").step();
    EXPECT_EQ(press(play, "start").mode(), "gameplay");
    EXPECT_EQ(play.game().level.loads, 1U);
}

} // namespace
} // namespace stillwell::test
