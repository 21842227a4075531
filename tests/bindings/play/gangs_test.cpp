#include "bindings/play/stage.h"

namespace stillwell::test {
namespace {

TEST(GangBindings, CountsLeadersAndMessagesFollowItsMembers) {
    Stage play("A = Dummy(0, 20) B = Dummy(3, 20) C = Dummy(6, 20) GangSetMsgHandler(Foes, 18, 'Note') "
               "GangSetLeader(Foes, B)");
    EXPECT_TRUE(play.holds("GangGetLeader(Foes) == B and GangGoodToGo(Foes)"));
    play.run("HuKill(B) HuMakeGrounded(C, 1)", 60);
    EXPECT_EQ(play.value("GangGetHeadCount(Foes), GangGetHeadCount(Foes, 1), GangGetStandingCount(Foes)"), "3,2,1");
    EXPECT_TRUE(play.holds("Noted[1] == B and Noted[3] == 2 and GangGetLeader(Foes) == A and not GangGoodToGo(Foes)"));
    EXPECT_TRUE(play.run("SetMsgHandler(A, 18, 'Note') GangClearHandlers(Foes) HuKill(A)", 2).holds("Notes == 1"));
    play.run("GangSetMsgHandler(Foes, 18, 'Note') GangDelete(Foes) Foes = GangCreate(7, 'new') HuKill(Foe(9, 9))", 2);
    EXPECT_TRUE(play.holds("Notes == 1 and not IsAHuman(C)"));
}

TEST(GangBindings, OneWhoFallsOutOfTheLevelIsStillReported) {
    EXPECT_TRUE(Stage("A = Dummy(0, 20) GangSetMsgHandler(Foes, 18, 'Note') Dev.DropAi(A)")
                    .comes("Notes == 1 and Noted[3] == 0"));
}

TEST(GangBindings, AHumansOwnHandlerMayConsumeAMessage) {
    Stage play("A = Dummy(0, 20) function Own() return Eats end SetMsgHandler(A, 16, 'Own') GangSetMsgHandler(Foes, "
               "16, 'Note')");
    EXPECT_EQ(play.run("HuSetDamage(A, 1, P, 1)", 2).value("Notes"), "1");
    EXPECT_EQ(play.run("Eats = 1 HuSetDamage(A, 1, P, 1)", 2).value("Notes"), "1");
}

TEST(GangBindings, ItLeavesByAFlagAndIsDeleted) {
    Stage play("A = Foe(0, 20) B = Foe(2, 20) GangExitWorld(Foes, Spot(0, 30), 'Note')");
    EXPECT_TRUE(play.comes("Notes == 1 and not IsAHuman(A) and not IsAHuman(B)"));
    EXPECT_THAT(play.run("GangBrFlush(Foes)").takeLog(), testing::HasSubstr("there is no gang"));
}

TEST(GangBindings, TheAllClearComesWhenAHuntEndsOrThePoliceAreCalledOff) {
    Stage play("A = Foe(30, 30) SetAllClearCallBack('Note') GangRespond(Foes, {30, 10, 0}, P)");
    EXPECT_TRUE(
        play.wait(200).holds("Near(A, 30, 10, 3) and GangIsWanted(0, nil) and not GangIsWanted(0) and Notes == 0"));
    EXPECT_TRUE(play.wait(101).holds("Notes == 1 and not GangIsWanted(0, nil)"));
    play.run("Cops = GangCreate(1, 'cops') GangMakeEnemies(Cops, 0) C = HuCreate('', 12, {0, 4, 0}, 0, nil, 0, Cops)",
             10);
    EXPECT_TRUE(play.holds("GangIsWanted(0) and HuInCombat(C)"));
    EXPECT_TRUE(play.run("GangClearWanted(0)", 10).holds("Notes == 2 and not GangIsWanted(0) and not HuInCombat(C)"));
}

Stage spawning(int state, int value = 0) {
    return Stage(fmt::format(
        "GangAddSpawner(Foes, 'door', 0, {{20}}, nil, {{0, 30, 0}}, 0, 4, 500, 2, {}, NilHandle, 0, 'Note', {})", state,
        value));
}

TEST(Spawners, KeepSoManyStandingUntilTheirTotalIsSpent) {
    Stage play = spawning(0);
    EXPECT_TRUE(
        play.wait(30).holds("Notes == 0 and GangIsASpawner(Foes, 'door') and not GangIsASpawner(Foes, 'gate')"));
    EXPECT_EQ(play.run("GangStartSpawner(Foes, 'door', 1, -1)", 10).value("Notes, HuGetCharType(Noted[1])"), "1,20");
    EXPECT_EQ(play.wait(90).value("Notes"), "2");
    EXPECT_EQ(play.run("HuKill(Noted[1])", 90).value("Notes"), "3");
    EXPECT_EQ(play.run("GangSetMaxConcurrent(Foes, 'door', 9)", 90).value("Notes"), "4");
}

TEST(Spawners, WaitForTheirTimeTheirDistanceOrForNobodyToLook) {
    EXPECT_EQ(spawning(2, 2).wait(55).value("Notes"), "0");
    EXPECT_EQ(spawning(2, 2).wait(65).value("Notes"), "1");
    EXPECT_EQ(spawning(3, 20).wait(5).value("Notes"), "0");
    EXPECT_EQ(spawning(5, 20).wait(5).value("Notes"), "1");
    Stage play = spawning(1);
    EXPECT_EQ(play.run("GangSetSpawnerMustBeOffScreen(Foes, 'door', 1)", 5).value("Notes"), "0");
    EXPECT_EQ(play.run("CamSetFollowHeading(0)", 5).value("Notes"), "1");
}

TEST(Tactics, AnAttackSendsInTheGangAndItsReinforcementsAndReportsItsEnd) {
    Stage play = spawning(1);
    EXPECT_TRUE(play.run("HuSetGodMode(P, 1) function Told(gang, code) Code = code end TacticAttack(Foes, 'Told')", 1)
                    .comes("TestDistance(Noted[1], P, 6)"));
    EXPECT_EQ(play.run("HuKill(Noted[1])", 1).value("Code"), "13");
    EXPECT_TRUE(play.run("HuSetNoTarget(P, 1)").comes("Code == 9"));
    EXPECT_TRUE(play.run("TacticClear(Foes)").holds("not BrHasGoals(GangGetLeader(Foes))"));
}

TEST(Tactics, TheGangMovesAsOne) {
    const auto tactics = std::to_array<std::pair<const char*, const char*>>({
        {"TacticMoveToFlag(Foes, F, 4, -1, 'Note')", "Notes == 1 and Noted[2] == 8 and Near(B, 20, 40, 5)"},
        {"TacticTravelPath(Foes, AddPath('', {F, Spot(30, 40)}), nil, 4)", "Near(A, 30, 40, 2) and Near(B, 30, 40, 8)"},
        {"TacticDomination(Foes, F)", "Near(A, 20, 40, 3) and Near(B, 20, 40, 3)"},
        {"TacticStandGround(Foes) Teleport(A, {30, 20, 0})", "Near(A, 20, 20)"},
        {"W = HuCreate('', 10, {20, 40, 0}, 0, nil, 0, -1) TacticDefend(Foes, W, 2, 'Note') HuKill(W)",
         "Near(B, 20, 40, 4) and Notes >= 1"},
    });
    for (const auto& [order, outcome] : tactics) {
        EXPECT_TRUE(Stage("A = Foe(20, 20) B = Foe(22, 20) F = Spot(20, 40)").run(order).comes(outcome)) << order;
    }
}

} // namespace
} // namespace stillwell::test
