#include "assets/radar_map.h"
#include "hud_scenario.h"
#include "sim/gangs.h"
#include "sim/humans.h"

namespace stillwell::test {
namespace {

using testing::HasSubstr;

/// In radar units from the disc's centre, with y up.
Vec2 blipOffset(HudScenario& play) {
    return (play.items("blip").at(0).rect.centre() - play.items("radar").at(0).rect.centre()) / Vec2(441, -448);
}

void markSpot(HudScenario& play, std::string_view position) {
    play.lua(fmt::format("HUDDeleteRadarObject(spot or Player1) spot = AddFlag('spot', {{{}}}) "
                         "HUDAddSecondaryRadarMissionObjective(spot)",
                         position));
}

TEST(Radar, IsADiscAtTheBottomRightWithThePlayerOnIt) {
    HudScenario play;
    const auto radar = play.items("radar");
    ASSERT_EQ(radar.size(), 2U);
    EXPECT_LT(glm::distance(radar[0].rect.centre(), Vec2(545, 363)), 0.2);
    EXPECT_NEAR(radar[0].rect.width, 110, 0.5);
    EXPECT_NEAR(radar[0].rect.height, 100, 0.5);
    EXPECT_EQ(radar[0].color, (Color{191, 191, 191, 240}));
    EXPECT_EQ(radar[1].color, (Color{178, 178, 178}));
}

TEST(Radar, ItsMapShowsBuildingsAndTheVoidButNoBridge) {
    const HudScenario play;
    const RadarMap& map = *radarMapOf(*play.game().level.asset);
    const auto alphaAt = [&](Vec2 point) {
        const glm::ivec2 texel(map.uvOf(point) * static_cast<float>(map.texture.image.width));
        return map.texture.image.at(texel.x, texel.y).a;
    };
    EXPECT_EQ(alphaAt({0, 0}), 0);
    EXPECT_EQ(alphaAt({30, -30}), 186);
    EXPECT_EQ(alphaAt({30, 30}), 0);
    EXPECT_EQ(alphaAt({-30, -30}), 0);
    EXPECT_EQ(alphaAt({102, 0}), 186);
}

TEST(Radar, ABlipLiesInTheCamerasAxesAndHopsInwardAtTheLimit) {
    HudScenario play;
    markSpot(play, "25, 0, 0");
    EXPECT_LT(glm::distance(blipOffset(play), Vec2(0.06, 0)), 1e-3);
    markSpot(play, "0, 49, 0");
    EXPECT_NEAR(blipOffset(play).y, 0.1176, 1e-3);
    markSpot(play, "0, 90, 0");
    EXPECT_NEAR(blipOffset(play).y, 0.108, 1e-3);
    ASSERT_TRUE(sim::teleport(play.edit().world, play.hero(), {0, 0, 0}, 90));
    EXPECT_LT(glm::distance(blipOffset(play), Vec2(0.108, 0)), 1e-3);
}

TEST(Radar, TheRangeSnapsAndTheZoomEasesAndOutlivesTheLevel) {
    HudScenario play;
    markSpot(play, "0, 10, 0");
    play.lua("HUDRadarSetRange(25, 35)");
    EXPECT_NEAR(blipOffset(play).y, 0.048, 1e-3);
    play.lua("HUDSetRadarZoomScale(0.5)").step(52);
    EXPECT_NEAR(1.2 / blipOffset(play).y, 18.75, 0.1);
    EXPECT_THAT(play.warningOf("HUDRadarSetRange(0, 0)"), HasSubstr("two radii"));
    EXPECT_THAT(play.warningOf("HUDSetRadarZoomScale(0/0)"), HasSubstr("above 0"));
    play.lua("MenuLoadLevel(Dev.LevelName())").step(400);
    markSpot(play, "0, 10, 0");
    EXPECT_NEAR(1.2 / blipOffset(play).y, 25, 0.3);
}

TEST(Radar, ItShowsMoreAtSpeed) {
    HudScenario play;
    markSpot(play, "-40, 0, 0");
    play.pad("stick left 0 100").step(60);
    EXPECT_GT(-40 * 0.12 / blipOffset(play).x, 55);
}

TEST(Radar, AnObjectiveBlinksForAHundredUpdatesAboveOtherBlips) {
    HudScenario play;
    play.lua("HUDAddRadarMissionObjective(saloon) HUDAddRadarMissionObjective(saloon)");
    EXPECT_EQ(play.count("blip"), 1U);
    EXPECT_EQ(play.blinks(12, "blip", "sprite"), "###....####.");
    play.step(88);
    EXPECT_EQ(play.blinks(8, "blip", "sprite"), "########");
    const auto blips = play.lua("HUDAddRadarObject(dummy, {1, 2, 3})").items("blip");
    EXPECT_EQ(blips.at(0).color, (Color{1, 2, 3}));
    EXPECT_EQ(blips.at(1).color, white);
}

TEST(Radar, HumansLookLikeWhatTheyAre) {
    HudScenario play;
    const auto blipsOf = [&](std::string_view who) {
        auto blips = play.lua(fmt::format("HUDAddRadarHuman({})", who)).step(10).items("blip");
        play.lua(fmt::format("HUDDeleteRadarObject({})", who));
        return blips;
    };
    const auto mate = blipsOf("mate");
    ASSERT_EQ(mate.size(), 1U);
    EXPECT_GT(blipsOf("prisoner").at(0).rect.height, mate[0].rect.height);
    EXPECT_EQ(blipsOf("thug").size(), 2U);
    EXPECT_EQ(blipsOf("thug").at(0).color.a, 153);
    EXPECT_EQ(blipsOf("officer").at(1).color.a, 76);
    EXPECT_EQ(blipsOf("Player1").size(), 1U);
    play.lua("Dev.Teleport(0, 37, 0)").step(30);
    EXPECT_EQ(blipsOf("thug").at(0).color.a, 255);
    play.human("thug").gang = sim::createGang(play.edit().world, "passers-by").value();
    EXPECT_EQ(blipsOf("thug").at(0).color, (Color{178, 178, 178}));
    EXPECT_THAT(play.warningOf("HUDAddRadarHuman(saloon)"), HasSubstr("names no human"));
}

TEST(Radar, IconScalesMultiplyAndALockHoldsOneCallLonger) {
    HudScenario play;
    markSpot(play, "0, 30, 0");
    const auto widthAfter = [&](std::string_view arguments) {
        return play.lua(fmt::format("HUDSetRadarItemTexture(spot, {})", arguments)).items("blip").at(0).rect.width;
    };
    const float target = widthAfter("27");
    EXPECT_NEAR(target, 441 * 1.4 * 13 / 512, 0.2);
    EXPECT_NEAR(widthAfter("27, 2"), 2 * target, 0.01);
    EXPECT_NEAR(widthAfter("28, 0.5, 1"), target, 0.01);
    EXPECT_NEAR(widthAfter("34, 3, nil"), target, 0.01);
    EXPECT_NEAR(widthAfter("22, 5"), target * 0.7 * 25 / 13, 0.01);
    widthAfter("30");
    EXPECT_EQ(play.items("blip").at(0).color, (Color{99, 219, 75}));
    EXPECT_GT(widthAfter("9999"), 0);
    EXPECT_THAT(play.warningOf("HUDSetRadarItemTexture(mate, 27)"), HasSubstr("has no blip"));
}

TEST(Radar, ABlipPulsesIsRecolouredAndTellsAnotherFloor) {
    HudScenario play;
    markSpot(play, "0, 5, 0");
    const float steady = play.items("blip").at(0).rect.width;
    EXPECT_NEAR(play.lua("HUDSetRadarObjectFlash(spot, true, 1)").step(12).items("blip").at(0).rect.width, steady * 1.3,
                0.01);
    EXPECT_NEAR(play.step(6).items("blip").at(0).rect.width, steady, 0.01);
    EXPECT_NEAR(play.lua("HUDSetRadarObjectFlash(spot, nil)").step(6).items("blip").at(0).rect.width, steady, 0.01);
    EXPECT_EQ(play.lua("HUDChangeRadarMissionObjective(spot, {9, 8, 7})").items("blip").at(0).color, (Color{9, 8, 7}));
    markSpot(play, "0, 5, 4");
    EXPECT_NE(play.items("blip").at(0).color, white);
    markSpot(play, "0, 25, 4");
    EXPECT_EQ(play.items("blip").at(0).color, white);
}

TEST(Radar, BlipsGoByObjectByItemOrWithTheirObject) {
    HudScenario play;
    play.lua("item = HUDAddRadarObject(saloon, {255, 0, 0}) HUDAddRadarHuman(thug) HUDAddRadarHuman(mate)");
    EXPECT_EQ(play.lua("HUDDeleteRadarItem(item)").items("blip").size(), 3U);
    EXPECT_EQ(play.lua("HUDDeleteRadarMissionObjective(thug)").items("blip").size(), 1U);
    sim::destroy(play.edit().world, play.human("mate").handle);
    EXPECT_TRUE(play.step().items("blip").empty());
    EXPECT_THAT(play.warningOf("HUDAddRadarMissionObjective(mate)"), HasSubstr("one that is gone"));
    EXPECT_THAT(play.warningOf("HUDDeleteRadarItem(item)"), HasSubstr("no radar item"));
}

TEST(Radar, ItHolds128BlipsAndDrawsSixteenObjectives) {
    HudScenario play;
    play.lua("for i = 1, 128 do HUDAddRadarMissionObjective(AddFlag('f', {i, 0, 0})) end");
    EXPECT_EQ(play.count("blip"), 16U);
    EXPECT_THAT(play.warningOf("HUDAddRadarHuman(mate)"), HasSubstr("128 blips"));
}

TEST(Radar, EachTurnsOnAndOffAndRestoreHudLeavesItSo) {
    HudScenario play;
    play.pad("p2 connect").step(2);
    EXPECT_GT(play.lua("HUDTurnOffRadar(nil)").items("radar").at(0).rect.x, 320);
    EXPECT_TRUE(play.lua("HUDTurnOffRadar() HideHud() RestoreHud()").step().items("radar").empty());
    EXPECT_EQ(play.lua("HUDTurnOnRadar(1)").step().items("radar").size(), 2U);
    EXPECT_EQ(play.lua("HUDTurnOnRadar()").items("radar").size(), 4U);
}

TEST(Radar, BothComeBackFromAFadeUnlessOneWasTurnedOffLast) {
    HudScenario play;
    play.pad("p2 connect").step(2);
    EXPECT_TRUE(play.lua("HUDTurnOffRadar() HUDTurnOnRadar(0) ScreenQueueEffect(0, 1)").step(5).items("radar").empty());
    EXPECT_EQ(play.step(30).items("radar").size(), 4U);
    EXPECT_TRUE(play.lua("HUDTurnOffRadar(0) ScreenQueueEffect(0, 1)").step(40).items("radar").empty());
}

} // namespace
} // namespace stillwell::test
