#include "bindings/play/stage.h"

namespace stillwell::test {
namespace {

TEST(PlayerRage, AScriptFillsLocksStartsAndBarsIt) {
    Stage play("CfgRageHandlers('Note', 'Note', nil, 20000, 5000) HuSetRageFrac(P, 0.5) HuSetLockedRage(P, 1)");
    EXPECT_EQ(play.wait(400).pockets().rage.meter.value, 39);
    play.run("HuSetLockedRage(P, nil) HuSetFullRage(P) HuSetPreventRage(P, 1)").input("tap l1 r1", 3);
    EXPECT_FALSE(play.pockets().rage.raging);
    EXPECT_TRUE(play.run("HuSetPreventRage(P, nil)").input("tap l1 r1", 3).pockets().rage.raging);
    EXPECT_TRUE(play.run("HuSetRageMode(P, nil)", 1).holds("Notes == 2 and Noted[1] == P"));
    EXPECT_TRUE(play.run("HuSetRageMode(P, 1)", 1).pockets().rage.raging);
}

TEST(PlayerCommands, TheHandlerHearsEvenThoseThatAreLocked) {
    Stage play("PadSetHandlerEx('Note') HuLockPad(P, 1)");
    EXPECT_TRUE(play.input("press l1", 1).holds("Noted[1] == P and Noted[2] == 7 and Noted[3] == 1"));
    EXPECT_EQ(play.wait(1).value("Noted[2]"), "6");
    EXPECT_EQ(play.input("release l1", 5).value("Noted[2], Notes"), "8,3");
    EXPECT_EQ(play.input("tap right", 2).value("Noted[2]"), "40");
}

TEST(PlayerControl, ThePadPassesFromOneHumanToAnother) {
    Stage play("A = Pal(10, 0) B = Foe(40, 0) GiveMoney(7)");
    EXPECT_TRUE(play.holds("HuSwitchPlayer(P) == A and not HuIsAPlayer(P) and InvGetMoney() == 7"));
    EXPECT_TRUE(play.input("stick left 0 100", 30).holds("GetPosition(A).y > 3 and Near(P, 0, 0)"));
    EXPECT_TRUE(play.run("SwapPlayerControl(A, P)").holds("HuGetPlayer(0) == P"));
    EXPECT_TRUE(play.holds("HuSetWarChief(A) and HuGetPlayer(0) == A and GangGetLeader(0) == A"));
    EXPECT_TRUE(play.holds("HuChangePlayerGang(Foes) and HuGetPlayer(0) == B"));
}

TEST(PlayerControl, ScriptsHearOfASecondPlayer) {
    Stage play("SetMultiplayerCallback('Note') SetArmiesMultiplayerCallback('error')");
    EXPECT_TRUE(play.input("p2 connect", 3).holds("Notes == 1 and Noted[1] == HuGetPlayer(1)"));
}

TEST(WarCommandBindings, AnOrderMovesTheCrewUnlessItIsDisabled) {
    Stage play("A = Pal(20, 0) WCSetCallback('Note') WCEnableAllCommands(nil) WCIssueCommand(P, 0, 1)");
    EXPECT_TRUE(play.wait(30).holds("Notes == 0 and Near(A, 20, 0)"));
    EXPECT_TRUE(play.run("WCEnableCommand(P, 0, 1) IssueWarriorCommand(0)").comes("TestDistance(A, P, 4)"));
    EXPECT_TRUE(play.holds("Noted[1] == P and Noted[2] == 0"));
    EXPECT_TRUE(play.run("WCEnableAllCommands(1) WCIssueCommand(P, 4, 1)").comes("not TestDistance(A, P, 12)"));
    EXPECT_TRUE(play.input("tap r2", 3).holds("Notes == 3"));
}

TEST(Inventory, MoneyAndItemsStayWithinWhatHeCanCarry) {
    Stage play("CfgMoneyCallback('Note') InvSetMoney(50) GiveMoney(25) TakeMoney(5)");
    EXPECT_EQ(play.wait(1).player().money, 70);
    EXPECT_EQ(play.run("TakeMoney(30)").wait(1).value("InvGetMoney(), Noted[1], Noted[2]"), "40,0,-30");
    EXPECT_EQ(play.run("TakeMoney(500) InvGiveRevive(99) InvSetSpraycanCharges(3) InvGiveItem(12, 2)")
                  .value("InvNumberOf(2), InvNumberRevives(), InvGetSpraycanCharges(), InvNumberOf(12)"),
              "0,4,3,2");
    EXPECT_TRUE(play.holds("InvPlayerHasItem(12) and not InvPlayerHasItem(13) and InvNumberOf(1, 2) == 0"));
    EXPECT_EQ(play.run("HuSetHealth(P, 10)").input("tap right", 40).value("HuGetHealthPercent(P), InvNumberRevives()"),
              "100,3");
}

TEST(Inventory, AKeyFreesAnAllyAtOnceAndFlashRevivesOnlyTheRevivable) {
    Stage play("A = Pal(0, 1) HuSetArrested(A, 1) InvGiveSkeletonKey(2)");
    EXPECT_TRUE(play.wait(2).input("tap triangle", 2).holds("not HuIsArrested(A) and InvNumberSkeletonKeys() == 1"));
    play.run("HuKill(A) HuSetMoney(A, 0) InvGiveRevive(1) HuSetRevivable(A, nil)", 90);
    EXPECT_NE(play.pockets().prompt.kind, sim::PromptKind::Revive);
    EXPECT_EQ(play.run("HuSetRevivable(A, 1) HuTeleportNearHuman(P, A)", 2).pockets().prompt.kind,
              sim::PromptKind::Revive);
}

TEST(Inventory, TheBeatenDropWhatTheyCarry) {
    const auto drops = [](std::string_view setUp) {
        Stage play("A = Dummy(0, 20) GangSetMoney(Foes, 0)");
        std::string found;
        for (const sim::Item& item : play.run(setUp).run("HuKill(A)", 90).game().world.items) {
            found += fmt::format("{} {};", item.value, itemNames[static_cast<std::size_t>(item.kind)]);
        }
        return found;
    };
    EXPECT_EQ(drops(""), "");
    EXPECT_EQ(drops("HuSetMoney(A, 5000) assert(HuGetMoney(A) == 999)"), "499 money;");
    EXPECT_EQ(drops("HuPutItemInPocket(A, 3, 2)"), "2 spray;");
    EXPECT_EQ(drops("HuPutItemInPocket(A, 3, 2) HuRemoveItemInPocket(A)"), "");
    EXPECT_EQ(drops("HuSetCarriedItem(A, 'dyn_revival')"), "1 flash;");
}

TEST(Inventory, PickUpsAreReportedAndCanBeSwitchedOff) {
    Stage play("CfgInventoryCallback('Note') CfgPowerupPickup(nil) ObjSpawn('spray', {0, 0, 0}, Flat)");
    EXPECT_TRUE(play.wait(5).holds("Notes == 0"));
    EXPECT_TRUE(play.run("CfgPowerupPickup()", 2).holds("Noted[1] == P and Noted[2] == 3 and InvNumberOf(3) == 1"));
}

TEST(Weapons, AreGivenKeptAndDropped) {
    Stage play("W = HuPlaceItemInHand(P, 'dyn_pipe_a') HuSetNoThrowWeapon(P, 1) HuSetKeepWeapon(P, 1)");
    EXPECT_TRUE(play.holds("HuWhatAmIHolding(P) == 3 and HuPlaceItemInHand(P, 'bat') == NilHandle"));
    EXPECT_TRUE(play.input("tap circle", 40).run("HuMakeGrounded(P, 1)", 5).holds("HuGetHeldObject(P) == W"));
    EXPECT_TRUE(play.run("HuDropWeapon(P)").holds("HuGetHeldObject(P) == NilHandle and ObjIsAlive(W)"));
}

TEST(StickGameCallbacks, AMuggingIsReportedAndCanBeForbidden) {
    Stage play("A = Dummy(0, 1.2) HuSetMugCallback(P, 'Note') HuSetMug(A, nil) HuSetTireless(P, 1)");
    EXPECT_TRUE(play.input("tap circle", 50).input("tap triangle", 3).holds("HuIsGrabbed(A) and not HuIsMugged(A)"));
    EXPECT_TRUE(play.run("HuSetMug(A, 1)", 1).input("tap triangle", 3).holds("HuIsMugged(A)"));
    EXPECT_TRUE(play.input("tap l2", 3).holds("Notes == 1 and Noted[1] == P and not Noted[2]"));
}

TEST(StickGameCallbacks, TaggingStartsByScriptAndNeedsPaint) {
    Stage play(
        "T = ObjSpawn('tag', {5, 1, 0}, {0, 0, 1, 0}) F = Spot(5, 0) CfgTagStartCallback('Note') HuTag(P, T, F)");
    EXPECT_TRUE(play.wait(2).holds("not HuIsTagging(P)"));
    play.run("InvSetSpraycanCharges(1) HuTag(P, T, F)", 2);
    EXPECT_TRUE(play.holds("HuIsTagging(P) and Near(P, 5, 0) and Noted[2] == T and InvNumberOf(3) == 0"));
}

TEST(StickGameCallbacks, AStolenStereoIsReported) {
    Stage play("C = CarSpawn('car', {1.7, 0, 0}, Flat) CfgSetSteroTheftHandler('Note') "
               "Dev.SetTunable('Combat/Stereo theft stages', 1) Dev.SetTunable('Combat/Stereo theft turns', 1)");
    EXPECT_EQ(play.wait(2).pockets().prompt.kind, sim::PromptKind::None);
    play.run("CarSpawnRadio(C)", 2).input("tap triangle", 3);
    constexpr std::array turn{"100 0", "71 71", "0 100", "-71 71", "-100 0", "-71 -71", "0 -100", "71 -71"};
    for (std::size_t index = 0; index < 3 * turn.size(); ++index) {
        play.input(fmt::format("stick left {}", turn[index % turn.size()]), 1);
    }
    EXPECT_TRUE(play.holds("Noted[1] == P and Noted[2] == C"));
    EXPECT_TRUE(play.run("CarDestroy(C)").holds("not ObjIsAlive(C)"));
}

TEST(CombatConfig, ChangesTheRulesOfPlay) {
    const auto rageOfAJab = [](std::string_view setUp) {
        return Stage("Dummy(0, 1.2)").run(setUp, 2).input("tap square", 20).pockets().rage.meter.value;
    };
    EXPECT_GT(rageOfAJab("CfgRagePoints(25, 10, 0.1)"), 5 * rageOfAJab(""));
    EXPECT_LT(Stage("CfgPowerEndurance(0.9)").input("tap cross square", 2).player().power.value, 60);
    Stage mash("A = Pal(0, 1) HuSetArrested(A, 1) CfgButtonMash(0, 250, 10)");
    EXPECT_TRUE(mash.wait(2).input("tap triangle", 3).input("tap l1", 3).holds("not HuIsArrested(A)"));
    Stage hasty("A = Dummy(0, 1.2) HuBlockTackle(A, 1) CfgButtonHeldFrames(2)");
    EXPECT_FALSE(hasty.input("press circle", 4).input("release circle", 0).enters<sim::Held>("A", 40));
}

TEST(Definitions, ADeclaredTypeIsMadeAndOutlastsItsLevel) {
    Stage play("CfgPowerClass(5, 333, 30, 90, 20, 1000, 500, 0, 1, 0.3, 1, 1, 1, 1, 1, 9) "
               "CfgWarriorClass(2, 50, 200, 60, 100, 100, 100) CfgGang(7) "
               "CfgChar(77, 3, 14, 0, 5, 1000, {}, {}, 1.5, 'snow', 'none', 2, 0, {}, 'none', 0, 'dyn_bat')");
    EXPECT_TRUE(play.run("A = Foe(0, 40, 77)").holds("HuGetCharType(A) == 77 and HuWhatAmIHolding(A) == 3"));
    EXPECT_EQ(play.human("A").health, 500);
    EXPECT_EQ(play.human("A").power.value, 333);
    play.run("MenuLoadLevel('sandbox:default')", 60).run("A = HuCreate('', 77, {0, 0, 0}, 0, nil, 0, 0)");
    const CharacterType& type = play.game().world.typeOf(play.human("A"));
    EXPECT_EQ(std::tuple(type.figure, type.damagePercent, type.rage, type.attackDelay), std::tuple("snow", 300, 60, 9));
}

} // namespace
} // namespace stillwell::test
