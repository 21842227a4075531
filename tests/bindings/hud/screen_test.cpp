#include "base/hasher.h"
#include "hud_scenario.h"

namespace stillwell::test {
namespace {

using testing::HasSubstr;

TEST(Fades, AreLinearAndOneOutEndsAFifthOfASecondEarly) {
    HudScenario play;
    EXPECT_EQ(play.lua("ScreenQueueEffect(1, 1.2)").step(15).items("fade").at(0).color, black.withAlpha(127));
    const auto items = play.step(15).items("");
    ASSERT_EQ(items.size(), 2U);
    EXPECT_EQ(items[0].color, black);
    EXPECT_THAT(items[1], isCentredAt(0.95, 0.83));
    EXPECT_EQ(play.lua("ScreenQueueEffect(0, 1)").step(15).items("fade").at(0).color.a, 127);
    EXPECT_TRUE(play.step(15).items("fade").empty());
    EXPECT_THAT(play.warningOf("ScreenQueueEffect(6, 1)"), HasSubstr("no effect 6"));
}

TEST(Letterbox, StopsTheHudAndRestoresItOnItsWayOut) {
    HudScenario play;
    play.lua("HUDSetTutorialText('<DISPLAYTIME 1000>waits') ScreenQueueEffect(2, 1.5) HideHud()").step(100);
    EXPECT_EQ(play.count(""), 2U);
    EXPECT_NEAR(play.items("letterbox").at(0).rect.height, 56, 0.01);
    EXPECT_TRUE(play.lua("Dev.SetTunable('Display/Cutscene letterbox', 0)").items("").empty());
    play.lua("Dev.SetTunable('Display/Cutscene letterbox', 1)");
    EXPECT_EQ(play.lua("ScreenQueueEffect(3, 1.5)").step(44).items("").size(), 2U);
    EXPECT_EQ(play.step(2).textOf("hint"), "waits");
    EXPECT_EQ(play.count("radar"), 2U);
    EXPECT_TRUE(play.lua("HideHud() ScreenQueueEffect(3, 1)").step(40).items("").empty());
}

TEST(InstructionArrow, BobsOutInFiveFramesAndBackInTwenty) {
    HudScenario play;
    EXPECT_THAT(play.lua("HUDEnableInstArrow(true, 0.3, 0.5, 0)").items("arrow").at(0), isCentredAt(0.3, 0.5));
    EXPECT_EQ(play.items("arrow").at(0).color, (Color{191, 191, 191}));
    EXPECT_THAT(play.step(5).items("arrow").at(0), isCentredAt(0.3, 0.45));
    EXPECT_THAT(play.step(20).items("arrow").at(0), isCentredAt(0.3, 0.5));
    play.lua("HUDEnableInstArrow(true, 0.3, 0.5, 1.5708) HUDSetInstArrowAnimSpeed(20) HUDSetInstArrowColor({1, 2, 3})");
    EXPECT_THAT(play.step(5).items("arrow").at(0), isCentredAt(0.325, 0.5));
    EXPECT_EQ(play.items("arrow").at(0).color, (Color{1, 2, 3}));
    EXPECT_THAT(play.warningOf("HUDSetInstArrowAnimSpeed(0)"), HasSubstr("divides"));
    EXPECT_TRUE(play.lua("HUDEnableInstArrow(nil)").items("arrow").empty());
}

TEST(InstructionArrow, MovesToAPlaceOrOverAnObject) {
    HudScenario play;
    const Vec3 lookAt = play.game().world.players[0].view().target;
    play.lua(fmt::format("HUDEnableInstArrow(true) HUDSetInstArrowLocation(AddFlag('f', {{{}, {}, {}}}))", lookAt.x,
                         lookAt.y, lookAt.z));
    EXPECT_THAT(play.items("arrow").at(0), isCentredAt(0.5, 0.47));
    EXPECT_GT(guiRect(play.lua("HUDSetInstArrowLocation(saloon)").items("arrow").at(0)).x, 0.9);
    EXPECT_THAT(play.lua("HUDSetInstArrowLocation(0.7, 0.2)").items("arrow").at(0), isCentredAt(0.7, 0.2));
}

TEST(Credits, NeedLoadingRollUpAndCallCreditEndOnce) {
    HudScenario play;
    EXPECT_THAT(play.warningOf("ShowCredits()"), HasSubstr("PreloadCredits first"));
    play.lua("ends = 0 function CreditEnd() ends = ends + 1 end PreloadCredits() PreloadCredits()").step(100);
    EXPECT_EQ(play.textOf("credits"), "");
    EXPECT_THAT(play.lua("ShowCredits()").step(240).items("credits").at(0), isCentredAt(0.5, 0.5));
    EXPECT_THAT(play.lua("ShowCredits() ScreenQueueEffect(1, 0)").step().textOf("credits"),
                testing::StartsWith("Stillwell | Research | The Coney project | Typefaces | Inter | Bebas Neue"));
    EXPECT_EQ(play.count("spinner"), 0U);
    EXPECT_EQ(play.step(239).value("ends"), "0");
    EXPECT_EQ(play.step(400).value("ends"), "1");
    EXPECT_EQ(play.lua("ShowCredits()").step(100).textOf("credits"), "");
}

TEST(Credits, StylesHaveTheirPlacesAndGaps) {
    HudScenario play;
    play.lua("CfgCredits(1, 'a', 'b') CfgCredits(1, 'a', 'c') CfgCredits(1, 'd', 'e') CfgCredits(3, 'f') CfgCredits(4, "
             "'', 'g') "
             "PreloadCredits() ShowCredits()");
    const auto lines = play.step(240).items("credits");
    const auto y = [&](int line) { return guiRect(lines.at(line)).centre().y; };
    constexpr float pitch = 0.9F * ui::linePitch;
    EXPECT_NEAR(guiRect(lines.at(0)).right(), 0.49, 1e-4);
    EXPECT_NEAR(guiRect(lines.at(1)).x, 0.51, 1e-4);
    EXPECT_NEAR(y(2) - y(1), pitch, 1e-4);
    EXPECT_NEAR(y(3) - y(2), pitch + 0.04, 1e-4);
    EXPECT_NEAR(y(5) - y(4), pitch + 0.08, 1e-4);
    EXPECT_NEAR(y(6) - y(5), pitch, 1e-4);
    EXPECT_EQ(lines[6].text, "g");
}

TEST(HudMeasures, AreWrittenIntoTheCallersTables) {
    HudScenario play;
    play.lua("size, font, centres = {}, {}, {9, 9, 9, 9} GetScreenDimensions(size) GetDefaultFont(2, font) "
             "HUDCenterComponents(3, {0.25, 0.5, 0.25, 7}, centres, 0.5)");
    EXPECT_EQ(play.value("size, font[5], floor(font[1] * 3000)"), "[640,448],3,100");
    EXPECT_EQ(play.value("centres"), "[0.125,0.5,0.875,9,0,0,0,0,0,0]");
    EXPECT_THAT(play.warningOf("HUDCenterComponents(11, {}, {}, 0)"), HasSubstr("first 10"));
}

TEST(HudColors, ASlotColoursTheObjectivesHeading) {
    HudScenario play;
    play.lua("CfgHUDColor(4, '<COLOR 102030FF>') CfgHUDColor(6, '405060') HUDSetObjective(0, 'a', 0)");
    EXPECT_EQ(play.step().items("objective").at(0).color, (Color{0x10, 0x20, 0x30}));
    EXPECT_TRUE(play.lua("HUDRemoveAllGoalText()").items("objective").empty());
    EXPECT_EQ(play.lua("HUDSetObjective(1, 'b', 0)").step().items("objective").at(0).color, (Color{0x40, 0x50, 0x60}));
    EXPECT_THAT(play.warningOf("CfgHUDColor(4, 'gold')"), HasSubstr("no colour"));
}

constexpr std::string_view busyHud =
    "ForceShowPlayerHud(0, true) ForceShowPlayerHud(1, true) HUDAddRadarHuman(thug) HUDAddRadarObject(officer, {9, 9, "
    "9}) "
    "W_ShowStopWatch(true, 'Time') HUDSetPHValue(HUDGetNewPH(1, 'Cans'), 1, 2, true, 0) "
    "HUDEnableBar(3, true, {'Cleon', 'Ajax'}, 2) HUDEnableTextProgress(true, {'Warriors', 'Kestrels'}, 2) "
    "HUDSetChaseHUDState_CREATE(0, 'Catch him') HUDSetNumIndicator(2, true, 0) HUDSetNumIndicator(0, true, 0) "
    "HUDSetTutorialText('A hint that is long enough to need a second line in any layout of the screen.')";

/// A line's letters leave the top and the bottom of its cell empty.
Rect inkOf(const DrawItem& item) {
    const float blank = item.kind == DrawItem::Kind::Text ? 0.3F * ui::fontCell.y * ui::pixelsPerGuiUnit.y : 0;
    return Rect::around(item.rect.centre(), {item.rect.width, item.rect.height - blank});
}

void expectNoOverlapAndNothingCutOff(const game::Game& game, glm::ivec2 window) {
    ui::Canvas canvas{.area = visibleArea(window.x, window.y)};
    game.draw(canvas);
    for (const DrawItem& item : canvas.list.items()) {
        const Rect joined = canvas.area.joinedWith(item.rect);
        EXPECT_LT(joined.width - canvas.area.width, 0.01) << item.part;
        for (const DrawItem& other : canvas.list.items()) {
            const Rect both = inkOf(item).joinedWith(inkOf(other));
            const bool overlap = both.width < item.rect.width + other.rect.width &&
                                 both.height < inkOf(item).height + inkOf(other).height;
            const bool mayOverlap = item.part == other.part || item.part == "blip" || other.part == "blip";
            EXPECT_TRUE(mayOverlap || !overlap) << item.part << " and " << other.part << " at " << window.x;
        }
    }
}

TEST(HudLayout, FromFourByThreeToThirtyTwoByNineNothingOverlapsOrIsCutOff) {
    HudScenario play;
    play.lua(busyHud).step();
    for (int players = 1; players <= 2; ++players) {
        for (const int width : {1200, 1600, 2100, 3200}) {
            expectNoOverlapAndNothingCutOff(play.game(), {width, 900});
        }
        play.lua("HUDSetChaseHUDState_DESTROY()").pad("p2 connect").step(2);
    }
}

TEST(HudLayout, NorDoesItWithOneViewForTwoOrInArmies) {
    HudScenario play;
    play.lua(busyHud).lua("HUDSetChaseHUDState_DESTROY()").pad("p2 connect").step(2);
    play.edit().level.run.viewsMerged = true;
    EXPECT_EQ(play.count("radar"), 2U);
    expectNoOverlapAndNothingCutOff(play.game(), {1200, 900});
    play.lua("Dev.SetLevelNumber(60)");
    expectNoOverlapAndNothingCutOff(play.game(), {1200, 900});
}

TEST(HudLayout, TheRadarKeepsToItsCornerOrToThatOfSixteenByNine) {
    const HudScenario play;
    const auto radarRight = [&](int width, bool limited) {
        ui::Canvas canvas{.area = visibleArea(width, 900), .within16By9 = limited};
        play.game().draw(canvas);
        return canvas.list.items().front().rect.right();
    };
    EXPECT_NEAR(visibleArea(3200, 900).right() - radarRight(3200, false), 640 - radarRight(1200, false), 0.01);
    EXPECT_NEAR(radarRight(3200, true), radarRight(1600, false), 0.01);
    EXPECT_NEAR(radarRight(1200, true), radarRight(1200, false), 0.01);
}

TEST(HudLayout, AKeptCanvasDrawsWhatANewOneDoes) {
    HudScenario play;
    play.lua(busyHud).lua(
        "W_SetStopWatch(3000, 0) W_StartStopWatch(true) "
        "HUDSetAnnounceMsg(5, '<DISPLAYTIME 1500>Fades') HUDSetObjective(0, '<PULSE 300>Go', 0, nil, 900)");
    const auto hashOfQuads = [](const ui::Canvas& canvas) {
        Hasher hasher;
        for (const DrawQuad& quad : canvas.list.quads()) {
            hasher.add(std::tuple(quad.corners[0].position, quad.corners[0].uv, quad.corners[0].color));
        }
        return hasher.value();
    };
    ui::Canvas kept;
    for (int frame = 0; frame < 60; ++frame) {
        ui::Canvas fresh;
        play.step().game().draw(kept);
        play.game().draw(fresh);
        ASSERT_EQ(hashOfQuads(kept), hashOfQuads(fresh)) << frame;
    }
}

TEST(HudLayout, ReloadingTenTimesLeavesNothingBehind) {
    HudScenario play;
    const std::size_t atFirst = play.count("");
    for (int load = 0; load < 10; ++load) {
        play.lua("thug, officer = Player1, Player1").lua(busyHud).lua("MenuLoadLevel(Dev.LevelName())").step(5);
    }
    EXPECT_EQ(play.count(""), atFirst);
    EXPECT_EQ(play.takeLog(), "");
}

} // namespace
} // namespace stillwell::test
