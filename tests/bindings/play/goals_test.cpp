#include "bindings/play/stage.h"

namespace stillwell::test {
namespace {

/// A friend `A` at 10,0, and a flag `F` 8 m north of him that faces west.
Stage errand(std::string_view code) {
    return Stage(fmt::format("A = Pal(10, 0) F = Spot(10, 8, 90) {}", code));
}

TEST(Goals, HeGoesToAFlagAndFacesItsWay) {
    Stage play = errand("SetMsgHandler(F, 8, 'Note') GoalMoveToFlag(A, F, 4, 0, 2, 0.3, 0, 1)");
    EXPECT_TRUE(play.comes("not BrHasGoals(A)"));
    EXPECT_TRUE(
        play.holds("Near(A, 10, 10, 0.7) and abs(HuGetHeading(A) - 90) < 2 and Noted[1] == F and Noted[2] == A"));
}

TEST(Goals, EachErrandComesToItsEnd) {
    const auto errands = std::to_array<std::pair<const char*, const char*>>({
        {"ActMoveTo(A, {15, 3, 0}, 4, 0.5)", "Near(A, 15, 3)"},
        {"GoalMoveToHuman(A, P, 5, 2)", "TestDistance(A, P, 2.5) and not BrHasGoals(A)"},
        {"GoalMoveToExitFlag(A, F, 4, 0, 0, 0.3)", "not IsAHuman(A)"},
        {"Spot(10, 15, 0, 8) HuExitWorld(A)", "not IsAHuman(A)"},
        {"W = ObjSpawn('bat', {10, 5, 0}, Flat) GoalGetItem(A, 4, W)", "HuGetHeldObject(A) == W"},
        {"B = Dummy(10, 9) GoalArrestHuman(A, B)", "HuIsArrested(B)"},
        {"GoalFollowPlayer(A, P, 2, 0)", "TestDistance(A, P, 3)"},
        {"GoalFollowFormation(A, P)", "TestDistance(A, P, 4)"},
        {"GoalFollowObject(A, F, 1, 1) SetFlagPos(F, {20, 0, 0})", "Near(A, 20, 0, 1.5) and GetFlagPos(F).x == 20"},
        {"GoalTrackHuman(A, P, 0.5)", "abs(HuGetHeading(A) - 90) < 1"},
        {"GoalTravelPath(A, AddPath('', {F, Spot(16, 8)}), 0, nil, 4, 0.5)",
         "Near(A, 16, 8, 1.5) and not BrHasGoals(A)"},
        {"GoalGuardFlag(A, F, 1, -1, 'Note', 4000)", "Notes == 1 and Near(A, 10, 8) and abs(HuGetHeading(A) - 90) < 2"},
        {"GoalHoldPosition(A, {10, 8, 0}, 2) B = Dummy(10, 10)", "HuGetHealthPercent(B) < 100"},
        {"GoalBackoff(A, P, 16)", "not TestDistance(A, P, 16)"},
        {"B = Dummy(10, 2) GoalAvoidEnemies(A, nil, 9)", "not TestDistance(A, B, 9)"},
        {"GoalAreaWalker(A, F, 2, 0, 0, 0)", "Near(A, 10, 8, 2.5)"},
        {"B = Dummy(10, 20) HuPlaceItemInHand(A, 'bottle') GoalThrowObject(A, B, 8, 4, 'Note')",
         "Notes == 1 and HuGetHealthPercent(B) < 100"},
        {"T = ObjSpawn('tag', {10, 9, 0}, Flat) SetMsgHandler(T, 14, 'Note') GoalTag(A, F, T)",
         "Notes == 1 and Noted[2] == A"},
        {"GoalPlayAnimation(A, 598, nil, 'Note')", "Notes == 1 and GetGameTime() > 1400"},
        {"AddAnimCallback(A, 598, 'Note') GoalPlayDynAnimation(A, 'taunt.anm', 'Note')", "Notes == 2"},
        {"GoalPlayDynAnimation(A, 'unknown.anm', 'Note')", "Notes == 1"},
        {"AddAnimCallback(A, 598, 'Note') GoalPlayDynIdle(A, F, nil, 'taunt')", "Notes == 1 and Near(A, 10, 8)"},
        {"ActLookAt(A, P, 1)", "abs(HuGetHeading(A) - 90) < 1 and not BrHasGoals(A)"},
        {"GangLookAt(0, P)", "abs(HuGetHeading(A) - 90) < 1"},
        {"ActTurnToDir(A, 200, 1)", "abs(HuGetHeading(A) - 200) < 1"},
        {"ActTurn(A, -30, 1)", "abs(HuGetHeading(A) - 330) < 1"},
        {"ActTurnTo(A, GetPosition(P), 1)", "abs(HuGetHeading(A) - 90) < 1"},
        {"B = Dummy(30, 0) GoalFight(A, B)", "HuGetHealthPercent(B) < 100 and BrHasEnemies(A) and BrHasAttackers(B)"},
        {"B = Dummy(30, 0) GoalEngageEnemy(A, B)", "HuGetHealthPercent(B) < 100"},
        {"B = Dummy(30, 0) GangEngageEnemy(0, B)", "HuGetHealthPercent(B) < 100"},
        {"B = Dummy(30, 0) GoalMelee(A)", "HuGetHealthPercent(B) < 100"},
    });
    for (const auto& [order, outcome] : errands) {
        Stage play = errand(order);
        EXPECT_FALSE(play.holds(outcome)) << order;
        EXPECT_TRUE(play.comes(outcome, 450)) << order;
    }
}

TEST(Goals, APatrolGoesRoundAndAWandererKeepsToEnabledLinks) {
    Stage patrol = errand("GoalCopperPatrol(A, AddPath('', {F, Spot(16, 8)}), 4, 0, 0)");
    EXPECT_TRUE(patrol.comes("Near(A, 16, 8)"));
    EXPECT_TRUE(patrol.comes("Near(A, 10, 8)"));
    Stage play =
        errand("G = Spot(14, 8) H = Spot(-30, 8) FlagNetAddLink(F, G, H) FlagEnable(H, nil) FlagNetTraverse(A, 2, 0)");
    EXPECT_TRUE(play.comes("Near(A, 14, 8)", 200));
    EXPECT_THAT(play.run("FlagNetClear() FlagNetTraverse(A, 1, 1, 1, 1, 1)").takeLog(),
                testing::HasSubstr("no flag has links"));
}

TEST(Goals, AChasedRunnerWaitsForHisChaser) {
    for (const char* order : {"GoalLeadChase(A, W, P, 10)", "GoalRunCarrotRun(A, W, 0, nil, 4, 1, 0, 10)"}) {
        Stage play = errand("W = AddPath('', {F, Spot(10, 80)})");
        EXPECT_TRUE(play.run(order, 400).holds("TestDistance(A, P, 22) and not TestDistance(A, P, 19)")) << order;
        EXPECT_TRUE(play.run("Teleport(P, {10, 16, 0})", 60).holds("GetPosition(A).y > 24")) << order;
    }
}

TEST(Brains, EachSwitchStopsAnErrand) {
    for (const char* order :
         {"BrFlush(A)", "BrFlushGoals(A)", "GangBrFlush(0)", "BrPopGoal(A)", "BrSuspend(A)", "BrEnable(A, nil)",
          "GangSuspend(0, 1)", "GoalStandIdle(A)", "HuLockMovement(A, 1)", "GangAddMember(Foes, 0, A)"}) {
        EXPECT_TRUE(errand("GoalMoveToFlag(A, F, 4)").run(order, 60).holds("Near(A, 10, 0)")) << order;
    }
    EXPECT_TRUE(errand("BrDead(A) GoalMoveToFlag(A, F, 4) BrFlushActions(A)").comes("Near(A, 10, 8)"));
    EXPECT_TRUE(errand("GoalBackoff(A, P, 30) BrClearBackoff(A)").wait(30).holds("Near(A, 10, 0)"));
    EXPECT_TRUE(
        errand("GoalStandIdle(A, 'Note') BrFlush(A) GoalStandIdle(A)").wait(2).holds("Notes == 1 and Noted[1] == A"));
}

TEST(Brains, FlushingActionsBreaksOffAChainOfBlows) {
    Stage play("HuSetGodMode(P, 1) A = Foe(0, 2)");
    for (int steps = 0; steps < 2000 && play.human("A").brain.actions.empty(); ++steps) {
        play.step();
    }
    ASSERT_FALSE(play.human("A").brain.actions.empty());
    EXPECT_TRUE(play.run("BrFlushActions(A)").human("A").brain.actions.empty());
}

TEST(Brains, WhoTakesThePlayerOn) {
    const auto engages = [](std::string_view setUp) {
        return Stage("A = Foe(0, 4)").run(setUp, 20).holds("HuInCombat(A)");
    };
    for (const char* setUp :
         {"", "Teleport(A, {0, 15, 0}) HuSetLOSRange(A, 20)", "Teleport(A, {0, 15, 0}) GangSetLOS(Foes, 20)",
          "BrSetFOV(A, 90)", "GangSetNeutral(Foes, 0) GangSetEnemy(Foes, 0)",
          "GangSetNeutral(Foes, 0) GangMakeEnemiesOfType(0, 7)"}) {
        EXPECT_TRUE(engages(setUp)) << setUp;
    }
    for (const char* setUp : {"BrDead(A)", "GangBrDead(Foes, 1)", "BrSetThreatResponse(A, 0) GoalFight(A, P)",
                              "GangSetThreatResponse(Foes, 0)", "HuSetLOSRange(A, 3)", "CfgSetEnemySpotting(nil)",
                              "BrSetFOV(A, 90) Teleport(A, {0, 4, 0}, 0)", "GangMakeFriends(0, Foes)",
                              "GangSetFriend(Foes, 0)", "GangSetNeutral(Foes, 0)", "GangMakeNeutralOfType(0, 7)"}) {
        EXPECT_FALSE(engages(setUp)) << setUp;
    }
    Stage play("A = Dummy(0, 10) B = Dummy(0, 40) BrSetFOV(B, 90)");
    EXPECT_TRUE(play.holds(
        "HuCanSee(A, P) and not HuCanSee(B, P) and HuCanSee(B, Spot(0, 30)) and not HuCanSee(B, Spot(0, 50))"));
}

} // namespace
} // namespace stillwell::test
