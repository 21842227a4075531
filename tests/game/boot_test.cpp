#include "support/menus.h"
#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

TEST(Boot, GoesFromTheLegalScreenThroughANewProfileIntoTheFirstMission) {
    Scenario play(smallGame());
    EXPECT_EQ(play.mode(), "legal");
    press(play, "start cross").step(139);
    EXPECT_EQ(play.mode(), "legal");
    EXPECT_EQ(play.takeLog(), "");
    EXPECT_EQ(stepsUntil(play, "profile-manager"), 2);
    EXPECT_EQ(play.takeLog(), "front end\t1\n");
    EXPECT_TRUE(shows(play.step(50), "Small Game"));
    EXPECT_EQ(play.game().world.playerHuman(0), nullptr);

    spellNameAndFinish(press(play, "start cross cross"));
    stepsUntil(play, "mission-complete");
    EXPECT_EQ(play.game().profiles.active.name, "A");
    EXPECT_NE(play.step().mode(), "mission-complete");
    EXPECT_EQ(nextLevel(play), "level99");
    EXPECT_EQ(play.takeLog(), "front end over\n");
    EXPECT_EQ(play.mode(), "gameplay");
    EXPECT_EQ(play.value("Preloaded, Menu"), "null,null");
    EXPECT_EQ(play.player().name, "Hero");
}

TEST(Boot, PlayLevelStartsAtACheckpointWithThePreloadsListsButNotTheirGlobals) {
    app::Options options = smallGame("LEVEL2");
    options.checkpoint = 3;
    Scenario play(options);
    EXPECT_EQ(play.mode(), "gameplay");
    EXPECT_EQ(play.player().position.x, 3);
    EXPECT_EQ(play.value("GetLevelId(GetCurrentLevelIndex()), Preloaded, Player1"), "2,null,null");
    EXPECT_EQ(play.value("GetNumberOfLevelsPacked(), GetLevelNamePacked(95)"), "8,\"level95\"");
    EXPECT_EQ(play.pad("p2 connect").step(2).game().world.playerHuman(1), nullptr);
}

TEST(Boot, TheStartPoseMovesThePlayerThatAScriptMakes) {
    app::Options options = smallGame("level2");
    options.pose = {.position = {5, 6, 0}};
    EXPECT_EQ(Vec2(Scenario(options).player().position), Vec2(5, 6));
}

TEST(Boot, AScriptAloneMeansTheSandboxWhateverTheContent) {
    const ScratchFolder folder;
    app::Options options = smallGame();
    options.scripts = {folder.write("a.lua", "")};
    EXPECT_EQ(Scenario(options).game().level.name, "sandbox");
}

TEST(Boot, AMissingOrBrokenLevelIsNamed) {
    const ScratchFolder folder;
    folder.write("mod/levels/Level100.layout", "box\n");
    EXPECT_THAT(runShell(folder, "stillwell --headless --frames 1 --play-level level77").err,
                HasSubstr("it needs levels/level77.layout"));
    const ShellResult broken = runShell(folder, "stillwell --headless --frames 1 --mod mod");
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.err, HasSubstr("Level100.layout:1:"));
}

TEST(LevelFlow, MenuAndQuitLeadToTheFrontEnd) {
    for (const char* code : {"MenuLoadLevel('menu')", "Quit()"}) {
        Scenario play(smallGame("level2"));
        stepsUntil(play.lua(code), "profile-manager");
        EXPECT_EQ(play.takeLog(), "front end\tnil\n");
    }
}

TEST(LevelFlow, ChoosingALevelClosesEveryScreenWithoutItsCallback) {
    Scenario play(smallGame("level95"));
    play.lua("function F() print('called') end ShowGameStatsInterface('F')").step();
    play.lua("HUDShowMissionSelect('F', 'F')").step().lua("MenuLoadLevel('level3')");
    EXPECT_EQ(nextLevel(play), "level3");
    EXPECT_EQ(play.mode(), "gameplay");
    EXPECT_EQ(play.takeLog(), "");
}

void beatTheHero(Scenario& play) {
    const_cast<sim::Human&>(play.player()).health = 0;
}

TEST(LevelEnd, ABeatenPlayerFailsTheMissionAfter180StepsOrTenAfterCross) {
    Scenario play(smallGame("level2"));
    beatTheHero(play);
    EXPECT_EQ(stepsUntil(play, "mission-failed"), 180);
    EXPECT_EQ(play.value("GameIsOver()"), "1");

    Scenario hurried(smallGame("level2"));
    beatTheHero(hurried);
    EXPECT_EQ(press(hurried, "start").mode(), "gameplay");
    EXPECT_EQ(stepsUntil(hurried.pad("tap cross"), "mission-failed"), 10);
}

TEST(LevelEnd, ArmiesEndInTheirGameOverAndAScriptCanForbidEither) {
    Scenario play(smallGame("level60"));
    beatTheHero(play.lua("EnableGameOverCheck(nil)"));
    EXPECT_EQ(play.step(200).value("GameIsOver()"), "null");
    EXPECT_EQ(stepsUntil(play.lua("EnableGameOverCheck(1)"), "armies-game-over"), 90);
}

TEST(LevelEnd, MissionCompleteCountsDownAndThenUnlocks) {
    Scenario play(smallGame("level99"));
    EXPECT_EQ(stepsUntil(play.lua("MissionComplete()"), "mission-complete"), 90);
    EXPECT_EQ(nextLevel(play), "level2");
    EXPECT_EQ(play.value("UM_IsLevelComplete(99), UM_IsLevelComplete(2)"), "1,null");
}

TEST(Modes, ACopyGoesOnExactlyAsTheOriginalUnderAnyButtons) {
    constexpr std::array buttons{"cross", "cross", "cross", "down", "right", "left", "up", "triangle", "start"};
    constexpr std::array screens{"HUDShowMissionSelect()", "ShowGameStatsInterface()",   "ShowOptionMenu()",
                                 "PauseGoToRMIQuick()",    "HUDLaunchMissionFailed()",   "HUDLaunchANGameOver()",
                                 "HUDLaunchRumbleWin()",   "HUDLaunchMissionComplete()", "ShowProfileManager()"};
    Scenario play(smallGame("level95"));
    play.lua("UM_UnlockAll(1)").pad("p2 connect");
    Random random{7};
    const auto anyOf = [&](const auto& list) { return list[static_cast<std::size_t>(random.uniform(0, 8.99F))]; };
    for (int frame = 0; frame < 5400; ++frame) {
        if (frame % 300 == 0) {
            play.lua(screens[frame / 300 % screens.size()]);
        }
        if (frame % 4 == 0) {
            play.pad(fmt::format("p{} tap {}", frame % 12 == 0 ? 2 : 1, anyOf(buttons)));
        }
        if (frame % 7 != 0) {
            play.step();
            continue;
        }
        game::Game copy = play.game();
        play.step();
        copy.step({play.game().pads[0].now, play.game().pads[1].now});
        ASSERT_EQ(copy.hash(), play.game().hash()) << "step " << frame;
        ui::Canvas canvas;
        copy.draw(canvas);
    }
}

} // namespace
} // namespace stillwell::test
