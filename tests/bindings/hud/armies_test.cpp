#include "hud_scenario.h"
#include "sim/humans.h"

namespace stillwell::test {
namespace {

using testing::HasSubstr;

struct ArmiesScenario : HudScenario {
    ArmiesScenario() { lua("Dev.SetLevelNumber(60) HUDANSetCredit(7)").step(); }
};

TEST(Armies, ItsPanelsReplaceThePlayersAndTheSecondIsAskedToJoin) {
    ArmiesScenario play;
    EXPECT_EQ(play.count("panel"), 0U);
    EXPECT_EQ(play.textOf("armies"), "rembrandt | 0000000 | Press start to join | Credits | 07");
    EXPECT_EQ(play.items("armies", "quad").at(1).color, (Color{115, 183, 11}));
    EXPECT_EQ(play.step(15).textOf("armies"), "rembrandt | 0000000 | Credits | 07");
    play.lua("HUDANEnableJoinMsg(1, nil) FlashRageBar(0, 2)");
    EXPECT_EQ(play.blinks(6, "armies", "quad", 2), "#..##.");
    EXPECT_EQ(play.blinks(20, "armies", "text", 4), std::string(20, '.'));
}

TEST(Armies, StartSpendsACreditToBringBackOneWhoIsAskedToJoin) {
    ArmiesScenario play;
    play.pad("p2 connect").step(2);
    const auto knockOutAndPressStart = [&](std::string_view code) {
        sim::setHealth(play.edit().world, *play.edit().world.playerHuman(1), 0);
        play.lua(code).step(2).pad("p2 tap start").step(3);
        return play.game().world.playerHuman(1)->health;
    };
    EXPECT_EQ(knockOutAndPressStart("x = 1"), 0);
    EXPECT_EQ(knockOutAndPressStart("HUDANEnableJoinMsg(1, true)"), 1530);
    EXPECT_EQ(play.value("HUDANGetCredit()"), "6");
    EXPECT_EQ(play.mode(), "gameplay");
    EXPECT_EQ(knockOutAndPressStart("x = 1"), 0);
    EXPECT_EQ(knockOutAndPressStart("HUDANEnableJoinMsg(1, true) HUDANSetCredit(0)"), 0);
}

TEST(Armies, StartMakesAPlayerWhoHasYetToJoin) {
    ArmiesScenario play;
    play.edit().world.sandbox = false;
    play.pad("p2 connect").step(2).pad("p2 tap start").step(3);
    EXPECT_EQ(play.textOf("armies"), "rembrandt | 0000000 | cleon | 0000000 | Credits | 06");
}

TEST(Armies, CreditsOutliveTheLevel) {
    HudScenario play;
    EXPECT_EQ(play.lua("HUDANSetCredit(99) MenuLoadLevel(Dev.LevelName())").step(5).value("HUDANGetCredit()"), "99");
}

TEST(Armies, TheTargetPanelShowsWhomHeFightsAndFades) {
    ArmiesScenario play;
    const auto portraitColor = [&] {
        ui::Canvas canvas;
        play.game().draw(canvas);
        return std::ranges::count(canvas.list.quads(), Color{0xd8, 0x57, 0x1e},
                                  [](const DrawQuad& quad) { return quad.corners[0].color; });
    };
    play.lua("Dev.Teleport(10, 0, 0)").pad("tap square").step(20);
    EXPECT_THAT(play.textOf("armies"), HasSubstr("dummy"));
    EXPECT_EQ(portraitColor(), 0);
    play.lua(
        "HUDSetANBossTexture(dummy, 1966080) HUDSetANBossTexture(dummy, 1966080) HUDSetANBossTexture(dummy, 0, nil)");
    EXPECT_EQ(portraitColor(), 1);
    play.lua("HUDSetANBossTexture(dummy, 0, nil)");
    EXPECT_EQ(portraitColor(), 0);
    EXPECT_THAT(play.warningOf("for i = 1, 7 do HUDSetANBossTexture(thug, 1966081) end"), HasSubstr("6 bosses"));
    EXPECT_THAT(play.lua("Dev.Teleport(-40, 0, 0)").step(120).textOf("armies"), testing::Not(HasSubstr("dummy")));
}

TEST(Armies, ElsewhereTheJoinMessageAndPortraitsOnlyWarn) {
    HudScenario play;
    EXPECT_THAT(play.warningOf("HUDANEnableJoinMsg(1, true)"), HasSubstr("only in Armies"));
    EXPECT_THAT(play.warningOf("HUDSetANBossTexture(thug, 1)"), HasSubstr("only in Armies"));
    EXPECT_TRUE(play.step().items("armies").empty());
}

TEST(Armies, TheGoSignBlinksOneArrowOrLightsThreeInTurn) {
    HudScenario play;
    EXPECT_EQ(play.lua("HUDANSetGOSignMode(256)").textOf("armies"), "GO");
    EXPECT_EQ(play.blinks(24, "armies", "sprite"), "###########............#");
    play.lua("HUDANSetGOSignMode(1)");
    std::string arrows;
    for (int i = 0; i < 4; ++i, play.step(6)) {
        arrows += std::to_string(play.count("armies", "sprite"));
    }
    EXPECT_EQ(arrows, "1230");
    EXPECT_EQ(play.lua("HUDANSetGOSignMode(2) HUDANEnableChkIndicator(true)").textOf("armies"), "Checkpoint");
    EXPECT_TRUE(play.lua("HUDANEnableChkIndicator(nil)").items("armies").empty());
}

TEST(Armies, TheEndScreenCoversTheScreenAndHidesTheHud) {
    HudScenario play;
    const auto items = play.lua("HUDANLaunchEndScreen(true)").items("");
    ASSERT_EQ(items.size(), 1U);
    EXPECT_NEAR(items[0].rect.width, 640, 0.1);
    EXPECT_NEAR(items[0].rect.height, 448, 0.1);
    EXPECT_EQ(items[0].color, white);
    EXPECT_THAT(play.warningOf("HUDANLaunchEndScreen(true)"), HasSubstr("up already"));
    EXPECT_EQ(play.lua("HUDANLaunchEndScreen(nil)").items("radar").size(), 2U);
    EXPECT_THAT(play.warningOf("HUDANLaunchEndScreen(nil)"), HasSubstr("not up"));
}

TEST(Armies, HideHudIsIgnoredWhileItsLevelFails) {
    ArmiesScenario play;
    play.edit().level.outcome = game::LevelOutcome::Failed;
    EXPECT_FALSE(play.lua("HideHud()").items("armies").empty());
}

} // namespace
} // namespace stillwell::test
