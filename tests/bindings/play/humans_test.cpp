#include "bindings/play/stage.h"

namespace stillwell::test {
namespace {

TEST(Humans, QueriesDescribeAHumanAndAnswerNothingOnceHeIsDeleted) {
    Stage play("A = Foe(3, 40, 20) HuSetName(A, 'Moth')");
    EXPECT_TRUE(play.holds("HuFind('Moth') == A and HuGet(1) == A and HuGet(2) == NilHandle and IsAHuman(A)"));
    EXPECT_EQ(play.value("HuGetCharType(A), HuGetGang(A) - Foes, HuGetGangType(A), HuGetHeading(A)"), "20,0,7,180");
    EXPECT_EQ(play.value("HuGetPosition(A).y, GetRTTI(A), GetRTTI(Spot(0, 0)), HuGetHUD(P)"), "40,64,128,0");
    EXPECT_EQ(play.value("GetDistanceTweenHumans(A, Spot(3, 30))"), "10");
    EXPECT_TRUE(play.holds("HuIsAPlayer(P) and not HuIsAPlayer(A) and HuIsAlive(A) and not HuIsDead(A)"));
    play.run("HuDelete(A)");
    EXPECT_TRUE(play.holds("HuIsDead(A) and not HuIsAlive(A) and not IsAHuman(A) and HuGetGang(A) == 65535"));
    EXPECT_EQ(play.takeLog(), "");
    EXPECT_THAT(play.run("HuKill(A)").takeLog(), testing::HasSubstr("names no human"));
}

TEST(Humans, HealthIsSetEveryWay) {
    Stage play("A = Dummy(0, 20) HuSetMaxHealth(A, 200) HuSetHealth(A, 50)");
    EXPECT_EQ(play.value("HuGetHealthPercent(A)"), "25");
    EXPECT_EQ(play.run("HuSetHealthPercent(A, 60)").human("A").health, 120);
    EXPECT_EQ(play.run("HuSetHealthPercent(A, 0)").human("A").health, 200);
    EXPECT_EQ(play.run("HuSetDamage(A, 30, 0, 0)").lost("A"), 30);
    EXPECT_TRUE(play.run("HuSetDamage(A, 30, P, 1)").enters<sim::Reeling>("A", 2));
    EXPECT_EQ(play.lost("A"), 60);
    EXPECT_TRUE(play.run("HuKill(A)").comes("HuIsProne(A) and HuIsDead(A)"));
    EXPECT_TRUE(play.run("HuRevive(A)").comes("not HuAreActionsBlocked(A) and HuGetHealthPercent(A) == 100"));
    EXPECT_TRUE(play.run("HuSetConscious(A, nil)").comes("HuIsProne(A)"));
    EXPECT_TRUE(play.run("HuSetConscious(A, 1)").comes("HuIsAlive(A) and not HuIsProne(A)"));
}

TEST(Humans, CorpsesAreCulledFarthestFirst) {
    Stage play("A = Dummy(0, 10) B = Dummy(0, 30) C = Dummy(5, 5) HuKill(A) HuKill(B)");
    EXPECT_TRUE(play.wait(90).holds("CullCorpses(nil) and IsAHuman(A) and not IsAHuman(B)"));
    EXPECT_TRUE(play.holds("CullCorpses() and not IsAHuman(A) and IsAHuman(C) and not CullCorpses()"));
}

TEST(Humans, AScriptFloorsStunsAndCuffsPeopleAndPutsThemRight) {
    Stage play("A = Dummy(0, 20) B = Dummy(5, 20) HuMakeGrounded(A, 1) HuMakeBeatUp(B)");
    EXPECT_TRUE(play.wait(400).holds("HuIsProne(A) and HuIsProne(B) and HuAreActionsBlocked(A)"));
    EXPECT_EQ(play.human("B").health, 1);
    EXPECT_TRUE(
        play.run("HuMakeGrounded(A, nil) HuSetNormalMode(B)", 90).holds("not HuIsProne(A) and not HuIsProne(B)"));
    EXPECT_TRUE(play.run("HuSetStunned(A, 1)", 5).human("A").is<sim::Stunned>());
    EXPECT_TRUE(play.run("HuSetStunned(A, nil)", 1).human("A").is<sim::OnFoot>());
    EXPECT_TRUE(play.run("HuSetUnstunnable(A, 1) HuSetStunned(A, 1)", 1).human("A").is<sim::OnFoot>());
    play.run("SetMsgHandler(A, 17, 'Note') HuSetArrested(A, 1)", 1);
    EXPECT_TRUE(play.holds("HuIsArrested(A) and not HuIsAlive(A) and Noted[3] == 1"));
    EXPECT_TRUE(play.run("HuSetArrested(A, nil)", 1).holds("not HuIsArrested(A) and Noted[3] == 0"));
}

TEST(Humans, TeleportsMovePeopleAndThings) {
    Stage play("A = Pal(9, 9) B = Pal(12, 9) F = Spot(20, 0, 90) Teleport(P, {5, 5, 0}, 45)");
    EXPECT_TRUE(play.holds("Near(P, 5, 5, 0.01) and abs(HuGetHeading(P) - 45) < 0.01"));
    EXPECT_TRUE(play.run("TeleportToFlag(P, F)").holds("Near(P, 20, 0, 0.01) and abs(HuGetHeading(P) - 90) < 0.01"));
    EXPECT_TRUE(play.run("HuTeleportNearHuman(A, P)").holds("TestDistance(A, P, 1.3) and not TestDistance(A, P, 1)"));
    EXPECT_TRUE(play.run("HuTeleportFollowers(P)").holds("TestDistance(B, P, 1.3) and not TestDistance(A, B, 1)"));
    EXPECT_TRUE(play.run("Teleport(F, {1, 2, 0})").holds("Near(F, 1, 2, 0.01)"));
}

int damageOfAJab(std::string_view setUp) {
    Stage play("A = Dummy(0, 1.2) ");
    return play.run(setUp, 2).input("tap square", 20).lost("A");
}

TEST(HumanTraits, DamageFollowsTheAttackersAndTheVictimsSwitches) {
    EXPECT_EQ(damageOfAJab(""), 17);
    EXPECT_EQ(damageOfAJab("HuSetGodMode(A, 1)"), 0);
    EXPECT_EQ(damageOfAJab("GangInvincible(Foes, 1) HuDelete(A) A = Dummy(0, 1.2)"), 0);
    EXPECT_EQ(damageOfAJab("HuSetDoubleDamage(P, 1)"), 34);
    EXPECT_EQ(damageOfAJab("HuApplyDamageModifier(P, 3) HuApplyDamageModifier(P, 4)"), 69);
    EXPECT_EQ(damageOfAJab("HuSetKillerMode(P, 1)"), 1400);
    EXPECT_EQ(damageOfAJab("HuSetKillerMode(P, 1) HuSetDemiGodMode(A, 1, 0.25)"), 1050);
    EXPECT_EQ(damageOfAJab("HuLockPad(P, 1)"), 0);
    EXPECT_EQ(damageOfAJab("EnableCommand(P, 15, 0)"), 0);
    EXPECT_EQ(damageOfAJab("EnableCommand(P, 16, 0)"), 17);
    EXPECT_EQ(damageOfAJab("EnableCommands(P, 0)"), 0);
    EXPECT_EQ(damageOfAJab("BrDead(P)"), 0);
    EXPECT_EQ(damageOfAJab("BrSuspend(A, nil) HuLockMovement(A, 1) CfgSetEnemySpotting(nil) CfgBaseChanceToBlock(100)"),
              0);
    EXPECT_EQ(
        damageOfAJab("BrSuspend(A, nil) HuLockMovement(A, 1) CfgSetEnemySpotting(nil) Dev.SetBlockChance(A, 100)"), 0);
}

template <typename State>
bool victimEnters(std::string_view setUp, std::string_view action) {
    Stage play("A = Dummy(0, 1.2)");
    return play.run(setUp, 2).input(action, 0).enters<State>("A", 70);
}

TEST(HumanTraits, ReactionsAndHoldsFollowTheSwitches) {
    EXPECT_TRUE(victimEnters<sim::Reeling>("", "tap square"));
    EXPECT_FALSE(victimEnters<sim::Reeling>("HuSetNoReact(A, 1)", "tap square"));
    EXPECT_FALSE(victimEnters<sim::Reeling>("HuSetBlockFromReact(A, 1)", "tap square"));
    const std::string stagger = " HuSetDamage(A, 1, P, 1)";
    const std::string boosted = "HuSetIncreasedReact(P, 1) ";
    EXPECT_FALSE(victimEnters<sim::Down>(stagger, "tap l3"));
    EXPECT_TRUE(victimEnters<sim::Down>(boosted + stagger, "tap l3"));
    EXPECT_FALSE(victimEnters<sim::Down>(boosted + "HuSetReducedReact(A, 1)" + stagger, "tap l3"));
    EXPECT_FALSE(victimEnters<sim::Down>(boosted + "HuSetUngroundable(A, 1)" + stagger, "tap l3"));
    EXPECT_TRUE(victimEnters<sim::Held>("HuBlockTackle(A, 1)", "tap circle"));
    EXPECT_FALSE(victimEnters<sim::Held>("HuSetUngrabbable(A, 1)", "tap circle"));
    EXPECT_FALSE(victimEnters<sim::Held>("HuBlockGrab(A, 1)", "tap circle"));
    EXPECT_TRUE(victimEnters<sim::Held>("", "press circle"));
    EXPECT_FALSE(victimEnters<sim::Held>("HuBlockTackle(A, 1)", "press circle"));
}

TEST(HumanTraits, APlayerLocksOnOnlyToThoseWhoAllowIt) {
    const auto locks = [](std::string_view setUp) {
        return Stage("A = Dummy(0, 1.2)").run(setUp, 3).holds("HuInCombat(P)");
    };
    EXPECT_TRUE(locks(""));
    for (const char* setUp : {"HuSetNoTarget(A, 1)", "HuSetNoAutoLock(A, 1)", "GangSetTargetable(Foes, nil)",
                              "GangSetAttackable(Foes, nil)"}) {
        EXPECT_FALSE(locks(setUp)) << setUp;
    }
}

TEST(HumanTraits, MovementFollowsTheSwitches) {
    for (const char* setUp : {"HuLockMovement(P, 1)", "HuLockPadMovement(P, 1)"}) {
        EXPECT_TRUE(Stage(setUp).input("stick left 0 100", 30).holds("Near(P, 0, 0, 0.01)")) << setUp;
    }
    const auto jumps = [](std::string_view setUp) {
        return Stage(setUp).input("stick left 0 100", 30).input("tap triangle", 0).enters<sim::Airborne>("P", 5);
    };
    EXPECT_TRUE(jumps(""));
    EXPECT_FALSE(jumps("HuBlockJump(P, 1)"));
    const auto climbs = [](std::string_view setUp) {
        Stage play("CarSpawn('car', {0, 3.6, 0}, Flat)");
        return play.run(setUp).input("stick left 0 50", 30).input("tap triangle", 0).enters<sim::Climbing>("P", 5);
    };
    EXPECT_TRUE(climbs(""));
    EXPECT_FALSE(climbs("HuBlockClimb(P, 1)"));
    EXPECT_EQ(Stage("HuSetTireless(P, 1)").input("press l2", 0).input("stick left 0 100", 90).player().stamina.value,
              135);
    EXPECT_EQ(Stage("CfgStickDeflection(0, 0.3)").input("stick left 0 60", 60).player().gait, sim::Gait::Run);
}

TEST(HumanTraits, OnlyThePushableGiveWayAndTheLargeTakeMoreRoom) {
    const auto walkInto = [](std::string_view setUp, std::string_view who) {
        Stage play("A = Pal(0, 2) BrSuspend(A)");
        return play.run(setUp).input("stick left 0 60", 50).human(who).position.y;
    };
    EXPECT_GT(walkInto("", "A"), 2);
    EXPECT_EQ(walkInto("HuSetPushable(A, nil)", "A"), 2);
    EXPECT_EQ(walkInto("HuSetMass(A, 1)", "A"), 2);
    EXPECT_LT(walkInto("HuSetMass(A, 1) HuSetScale(A, 1.5)", "P"), walkInto("HuSetMass(A, 1)", "P") - 0.15F);
}

TEST(HumanTraits, AHeldPlayerIsToldHowToBreakFreeUnlessHeCannot) {
    Stage play("HuSetGodMode(P, 1) A = Foe(0, 2)");
    ASSERT_TRUE(play.comes("HuIsGrabbed(P)", 3000));
    EXPECT_THAT(play.wait(2).textOf("prompt"), testing::HasSubstr("Break free"));
    EXPECT_THAT(play.run("HuSetNoEscape(P, 1)", 1).textOf("prompt"), testing::Not(testing::HasSubstr("Break free")));
    const int power = play.human("A").power.value;
    EXPECT_GT(play.input("tap square", 1).human("A").power.value, power - 40);
}

TEST(Clips, AScriptPlaysThemAndHearsOfThem) {
    Stage play("A = Dummy(0, 20) B = Dummy(2, 20) AddAnimCallback(A, 598, 'Note') HuPlayDynAnim(A, 'Taunt.anm')");
    EXPECT_TRUE(play.wait(60).holds("Notes == 1 and Noted[1] == A and Noted[2] == 598"));
    EXPECT_TRUE(play.run("HuPlayDynamicAnim(B, 0, 'taunt', 1)", 2).holds("Notes == 1 and HuAreActionsBlocked(B)"));
    play.wait(60).run("DelAnimCallback(A, 598) AddAllAnimCallback(643, 'Note') HuPlayDynPair(A, B, 'taunt', 'rage')",
                      5);
    EXPECT_TRUE(play.holds("Notes == 2 and Noted[1] == B"));
    EXPECT_EQ(play.human("A").animation.clip, ClipId::Taunt);
}

} // namespace
} // namespace stillwell::test
