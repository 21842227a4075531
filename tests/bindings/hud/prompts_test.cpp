#include "hud_scenario.h"
#include "sim/humans.h"
#include "viewer/ring_reader.h"
#include "viewer/scene_reader.h"

namespace stillwell::test {
namespace {

using testing::HasSubstr;

void goTo(HudScenario& play, float x, float y = 0) {
    play.lua(fmt::format("Dev.Teleport({}, {}, 0)", x, y)).step(2);
}

void offerLever(HudScenario& play) {
    play.lua("lever = AddFlag('lever', {0, 1, 0}) function Pull(object, human) pulled = object == lever and human end "
             "SetMsgHandlerEx(lever, 0, 'Pull', '<T> Pull')")
        .step();
}

TEST(Prompts, NameWhatTriangleWouldDo) {
    HudScenario play;
    EXPECT_EQ(play.step().textOf("prompt"), "");
    play.edit().world.players[0].spray = 1;
    for (const auto& [x, words] : {std::pair{-20.0F, "Break the cuffs"},
                                   {20.4F, "Steal the stereo"},
                                   {30, "Spray a tag"},
                                   {40, "Pick up the bat"},
                                   {50, "Open the door"}}) {
        goTo(play, x);
        EXPECT_EQ(play.textOf("prompt"), words);
    }
    EXPECT_THAT(play.items("prompt").at(0), isCentredAt(0.5, 0.84));
    play.lua("Dev.SetLevelNumber(60)");
    EXPECT_EQ(play.textOf("prompt"), "");
}

TEST(Prompts, AScriptsObjectHasItsOwnWithAHintThatLeavesWithThePlayer) {
    HudScenario play;
    play.lua("HUDSetTutorialText('other')");
    offerLever(play);
    play.lua("SetMsgHandlerEx(lever, 0, 'Pull', '<T> Pull', 'It opens the gate')").step();
    EXPECT_EQ(play.textOf("prompt") + ", " + play.textOf("hint"), "Pull, It opens the gate");
    EXPECT_LT(play.items("prompt").at(0).rect.bottom(), play.items("hint", "quad").at(0).rect.y);
    EXPECT_EQ(play.pad("tap triangle").step(3).value("pulled == Player1"), "1");
    goTo(play, 0, -5);
    EXPECT_EQ(play.textOf("prompt") + play.textOf("hint"), "other");
    goTo(play, 0);
    EXPECT_EQ(play.lua("SetMsgHandler(lever, 0, nil)").step().textOf("prompt"), "");
}

TEST(Prompts, RiseOverAnObjectiveGoUpForTheClubAndGiveWayToAnAnnouncement) {
    HudScenario play;
    offerLever(play);
    play.lua("HUDSetObjective(0, 'Go', 0)").step();
    EXPECT_LT(play.items("prompt").at(0).rect.bottom(), play.items("objective").at(0).rect.y);
    EXPECT_THAT(play.lua("HUDEnableClubActionText(true)").items("prompt").at(0), isCentredAt(0.5, 0.125));
    EXPECT_EQ(play.lua("HUDSetAnnounceMsg(0)").step().textOf("prompt"), "");
    EXPECT_EQ(play.step(70).lua("SetMsgHandlerEx(lever, 0, 'Pull', 79)").items("prompt").at(0).kind, "sprite");
}

TEST(Prompts, ACycleSwapsAndBlinksOnlyWhileThereIsAPrompt) {
    HudScenario play;
    EXPECT_TRUE(play.lua("HUDTurnOnActionCycleAnim(3, 0.1, 0, 73, 79, 0)").step().items("prompt").empty());
    offerLever(play);
    EXPECT_TRUE(play.lua("HUDTurnOnActionCycleAnim(3, 9, 0, 73, 30, 0)").items("prompt").empty());
    std::string icons;
    for (int i = 0; i < 8; ++i) {
        icons += play.step().items("prompt", "sprite").at(0).rect.width > 40 ? 'A' : 'B';
    }
    EXPECT_EQ(icons, "BBBAAABB");
    play.lua("HUDTurnOnActionCycleAnim(4, 0.1, 2, 73, 73, 0)");
    EXPECT_EQ(play.blinks(9, "prompt", "sprite"), "##..##..#");
    EXPECT_EQ(play.lua("HUDTurnOffActionCycleAnim(0)").items("prompt", "sprite").size(), 1U);
    EXPECT_THAT(play.step().items("prompt"), testing::ElementsAre(isCentredAt(0.5, 0.84)));
    EXPECT_THAT(play.warningOf("HUDTurnOnActionCycleAnim(0, 0, 0, 73, 73, 0)"), HasSubstr("divides"));
}

TEST(StickGames, EachHasAPanelThatReplacesThePromptAndTheHint) {
    HudScenario play;
    play.lua("HUDSetTutorialText('a hint')");
    play.edit().world.players[0].spray = 1;
    for (const auto& [x, title] :
         {std::pair{-20.0F, "Break the cuffs"}, {20.4F, "Steal the stereo"}, {30, "Tagging"}}) {
        goTo(play, x);
        EXPECT_THAT(play.pad("tap triangle").step(5).textOf("mini-game"), testing::StartsWith(title));
        EXPECT_EQ(play.count("prompt") + play.count("hint"), 0U);
        EXPECT_EQ(play.pad("tap circle").step(30).textOf("hint"), "a hint");
    }
}

TEST(StickGames, AMuggingsMetersFollowItsProgressAndItsFailure) {
    HudScenario play;
    play.human("dummy").money = 20;
    goTo(play, 10);
    EXPECT_EQ(play.pad("tap circle").step(45).textOf("prompt"), "Mug");
    play.pad("tap triangle").step(30);
    ASSERT_THAT(play.textOf("mini-game"), testing::StartsWith("Mugging"));
    EXPECT_EQ(play.count("mini-game", "quad"), 3U);
    const Vec2 mark = sim::stickGameMeter(play.game().world, 0)->mark * 100.0F;
    play.pad(fmt::format("stick left {:.0f} {:.0f}", mark.x, mark.y)).step(5);
    EXPECT_EQ(play.count("mini-game", "quad"), 4U);
}

TEST(WarCommands, R2OpensTheWheelTheStickPicksAndLettingGoGivesTheOrder) {
    HudScenario play;
    EXPECT_EQ(play.pad("press r2").step().textOf("war-commands"), "Follow me");
    EXPECT_EQ(play.count("war-commands", "sprite"), 18U);
    const Vec3 eye = play.game().world.players[0].view().eye;
    for (const auto& [stick, name] : {std::pair{"70 70", "Defend me"},
                                      {"70 -70", "Scatter"},
                                      {"-70 -70", "Wreck the place"},
                                      {"-70 70", "Attack"},
                                      {"100 0", "Attack"},
                                      {"0 -80", "Attack"},
                                      {"0 -100", "Hold here"},
                                      {"50 -87", "Hold here"}}) {
        EXPECT_EQ(play.pad(fmt::format("stick right {}", stick)).step().textOf("war-commands"), name) << stick;
    }
    EXPECT_LT(glm::distance(play.game().world.players[0].view().eye, eye), 0.01);
    EXPECT_THAT(play.takeCues(), testing::Contains("interface/command").Times(5));
    play.pad("release r2").step();
    EXPECT_TRUE(std::holds_alternative<sim::Guard>(*play.human("mate").brain.goals.begin()));
    EXPECT_FALSE(play.step(9).game().world.players[0].cameraTurning);
    EXPECT_TRUE(play.step().game().world.players[0].cameraTurning);
    EXPECT_EQ(play.step(15).items("war-commands", "sprite").size(), 3U);
    EXPECT_TRUE(play.step(30).items("war-commands").empty());
    EXPECT_EQ(play.pad("stick right 0 0").pad("press r2").step().textOf("war-commands"), "Hold here");
}

TEST(WarCommands, TheAlliesObey) {
    HudScenario play;
    play.step(150).pad("press r2").pad("stick right 70 -70").step(2).pad("release r2").step(150);
    EXPECT_GT(glm::distance(play.human("mate").position, play.player().position), 12);
    play.pad("press r2").pad("stick right 0 100").step(2).pad("release r2").step(200);
    EXPECT_LT(glm::distance(play.human("mate").position, play.player().position), 4);
}

TEST(WarCommands, AScriptClosesOrForbidsItAndHidingTheHudGivesTheOrder) {
    HudScenario play;
    play.pad("press r2").step().lua("HUDShowWarCommand()");
    EXPECT_TRUE(play.step(3).items("war-commands").empty());
    EXPECT_TRUE(play.game().world.players[0].cameraTurning);
    play.lua("HUDShowWarCommand(nil)").pad("release r2").step().pad("press r2");
    EXPECT_TRUE(play.step().items("war-commands").empty());
    play.lua("HUDShowWarCommand(true)").pad("release r2").step().pad("press r2").pad("stick right 0 -100").step();
    play.lua("HideHud()").step();
    EXPECT_TRUE(std::holds_alternative<sim::Guard>(*play.human("mate").brain.goals.begin()));
}

TEST(CameraIcon, AnswersTheRightStickUnderAFixedCameraWhileAllowed) {
    HudScenario play;
    EXPECT_TRUE(play.pad("stick right 100 0").step().items("camera-icon").empty());
    EXPECT_THAT(play.lua("Dev.FixCameras()").step().items("camera-icon"), testing::ElementsAre(isCentredAt(0.9, 0.64)));
    EXPECT_EQ(play.pad("stick right 0 0").step(15).items("camera-icon").at(0).color, (Color{191, 191, 191, 127}));
    EXPECT_TRUE(play.lua("HUDEnableFixedCamIcon(nil)").pad("stick right 0 100").step().items("camera-icon").empty());
    EXPECT_EQ(play.lua("HUDEnableFixedCamIcon(true)").step().items("camera-icon").size(), 1U);
    EXPECT_TRUE(play.lua("Dev.FixCameras(nil)").step().items("camera-icon").empty());
}

TEST(TutorialCallback, GetsTheClipOfEachBlowThatPlayerOneLandsOnAnEnemy) {
    HudScenario play;
    play.lua("hits = {} P = {Hit = function(clip) tinsert(hits, clip) end} HUDSetTutorialCallback('P.Hit')");
    play.pad("tap square").step(40);
    goTo(play, 10);
    play.pad("tap square").step(60).pad("tap cross").step(60);
    EXPECT_EQ(play.value("hits[1], hits[2], getn(hits)"), "12,11,2");
    EXPECT_EQ(play.lua("HUDSetTutorialCallback(nil)").pad("tap square").step(60).value("getn(hits)"), "2");
}

std::vector<viewer::SceneRing> ringsOf(const HudScenario& play) {
    viewer::Scene scene;
    viewer::readScene(play.game().world, play.game().level.asset, [](std::string_view) { return nullptr; }, scene);
    viewer::readHealthRings(play.game(), scene);
    return scene.rings;
}

TEST(HealthRings, SelectBringsThemUpForFourSecondsAndLowHealthKeepsThem) {
    HudScenario play;
    EXPECT_TRUE(ringsOf(play).empty());
    play.pad("tap select").step(15);
    ASSERT_EQ(ringsOf(play).size(), 2U);
    EXPECT_EQ(ringsOf(play)[0].opacity, 1);
    EXPECT_NEAR(ringsOf(play)[0].capacity, 0.35, 0.001);
    play.step(120);
    EXPECT_TRUE(ringsOf(play).empty());
    sim::setHealth(play.edit().world, play.hero(), 180);
    play.step(300);
    EXPECT_NEAR(ringsOf(play).at(0).fill, 0.2, 0.001);
    play.lua("HideHud()");
    EXPECT_TRUE(ringsOf(play).empty());
}

TEST(HealthRings, ThePlayersTargetGetsTheOuterOne) {
    HudScenario play;
    goTo(play, 10);
    play.pad("press l1").step(20);
    ASSERT_EQ(ringsOf(play).size(), 3U);
    EXPECT_NE(ringsOf(play)[2].figure, ringsOf(play)[0].figure);
    play.lua("Dev.SetLevelNumber(60)");
    EXPECT_TRUE(ringsOf(play).empty());
}

} // namespace
} // namespace stillwell::test
