#include "bindings/play/stage.h"
#include "viewer/scene_reader.h"

namespace stillwell::test {
namespace {

viewer::Scene sceneOf(const Scenario& play) {
    viewer::Scene scene;
    const game::Game& game = play.game();
    viewer::readScene(
        game.world, game.level.asset, [&](std::string_view name) { return game.content->figure(name); }, scene);
    return scene;
}

TEST(Hats, OneIsKnockedOffAndPickedUpAndTheCallbackHearsOfIt) {
    Stage play("CfgObj('fedora', 'hat_object') D = Dummy(0, 1) HuPlaceHatOnHead(D, 'fedora') Hat = HuHasHat(D)");
    EXPECT_TRUE(sceneOf(play.wait(1)).figures.back().wearsHat);
    EXPECT_TRUE(
        play.run("SetHatCallBack('Note') HuMakeGrounded(D, 1)", 30).holds("HuHasHat(D) == NilHandle and Notes == 0"));
    EXPECT_THAT(play.textOf("prompt"), testing::HasSubstr("hat"));
    EXPECT_TRUE(play.input("tap triangle", 40)
                    .holds("HuHasHat(P) == Hat and Noted[1] == P and Noted[2] == Hat and Noted[3] == 'fedora'"));
    EXPECT_TRUE(play.run("HuSetKeepHat(P, 1) HuMakeGrounded(P, 1)", 5).holds("HuHasHat(P) == Hat"));
    EXPECT_TRUE(play.run("ObjDestroy(Hat)").holds("HuHasHat(P) == NilHandle"));
}

TEST(Hats, ATypeCanWearOneAndItGoesWithHim) {
    Stage play("CfgChar(50, 0, 0, 0, 0, 100, {}, {}, 1, 'fighter', 'hat') F = Foe(0, 9, 50) Hat = HuHasHat(F)");
    EXPECT_TRUE(play.holds("ObjIsA(Hat, 'hat')"));
    EXPECT_FALSE(play.run("HuDelete(F)").holds("ObjIsAlive(Hat)"));
}

TEST(Markers, AnObjectiveMarkerGlowsWhileItIsShown) {
    Stage play("M = ObjSpawn('dyn_w_goto', {0, 5, 0}, Flat)");
    EXPECT_EQ(sceneOf(play).markers.size(), 1U);
    EXPECT_EQ(sceneOf(play.run("ObjHide(M)")).markers.size(), 0U);
    EXPECT_EQ(sceneOf(play.run("ObjShow(M)")).markers.size(), 1U);
    EXPECT_EQ(sceneOf(play.run("ObjDestroy(M)")).markers.size(), 0U);
}

TEST(Markers, ASpinningIconPointsPeopleOut) {
    Stage play("D = Dummy(0, 5) Dummy(2, 5) HuAttachSpinningIcon(D, 'any')");
    EXPECT_EQ(sceneOf(play).markers.size(), 1U);
    EXPECT_EQ(sceneOf(play.run("GangAttachSpinningIcon(Foes, 'any')")).markers.size(), 2U);
    EXPECT_EQ(sceneOf(play.run("HuRemoveSpinningIcon(D)")).markers.size(), 1U);
    EXPECT_EQ(sceneOf(play.run("GangRemoveSpinningIcon(Foes)")).markers.size(), 0U);
}

TEST(Markers, AProcessedTagIsDrawnWhole) {
    EXPECT_EQ(sceneOf(Stage("ProcessTag(ObjSpawn('tag', {0, 3, 0}, Flat))")).tags.at(0).progress, 1);
}

TEST(Formations, FollowersTakeTheSlotsOfTheChosenSetAndTheRestKeepNear) {
    Stage play("A, B = Pal(-6, -6), Pal(6, -6) BrSetFollowSlot(P, 0, {-4, 0}, 0) BrSetFollowSlot(P, 1, {4, 0}, 0) "
               "BrSetFollowSlot(P, 0, {0, 6}, 1) BrSetFollowSlot(P, 1, {6, 6}, 1) "
               "GoalFollowFormation(A, P) GoalFollowPlayer(B, P, 2)");
    EXPECT_TRUE(play.comes("Near(A, -4, 0) and Near(B, 4, 0)"));
    EXPECT_TRUE(play.run("BrSetFollowSlotSet(P, 1)").comes("Near(A, 0, 6) and Near(B, 6, 6)"));
    EXPECT_TRUE(play.run("BrSetNumFollowSlots(P, 1)").comes("Near(A, 0, 6) and Near(B, 0, 0, 2.5)"));
}

TEST(Formations, TheDefaultSlotsServeEveryLeaderAndATrackerWalksToHis) {
    Stage play("A = Pal(-6, 0) GoalTrackHuman(A, P, 0.5)");
    EXPECT_TRUE(play.wait(60).holds("Near(A, -6, 0, 0.1)"));
    EXPECT_TRUE(play.run("CfgSetDefaultFollowSlotSet(0, {0, 3})")
                    .comes("Near(A, 0, 3, 0.6) and abs(HuGetHeading(A) - 180) < 15"));
}

TEST(Emitters, OnePlaysItsEntriesAfterEachPauseWhileAPlayerIsInRange) {
    Stage play("AddAmbientSound(7, 'glass') AddAmbientSound(8, 'wood') "
               "E = AddAmbientSoundEmitter2('yard', {0, 5, 0}, {0, 9, 0}, 7, '', 2, 20, -1, 2, 2)");
    EXPECT_THAT(play.wait(55).takeSounds(), testing::IsEmpty());
    EXPECT_THAT(play.wait(900).takeSounds(), testing::AllOf(testing::Contains("glass"), testing::Contains("wood")));
    EXPECT_TRUE(play.holds("AddAmbientSoundEmitter2('yard', {}, {}) == E"));
    EXPECT_THAT(play.run("EnableAmbientEmitter(E, nil)", 150).takeSounds(), testing::IsEmpty());
    play.run("EnableAmbientEmitter(E) SetAmbientEmitterPositions('yard', {0, 50, 0}, {}, {}, {}, {}, 1)", 150);
    EXPECT_THAT(play.takeSounds(), testing::IsEmpty());
}

TEST(Emitters, OneCanBeSoundedAtOnceAndTurnedDown) {
    Stage play("E = AddAmbientSoundEmitter({0, 5, 0}, {0, 5, 0}, -1, 'pipe', 0, -1, 0, 600, 600) "
               "SetAmbientEmitterVolumeMod(E, 0.25) PlayAmbientEmitter(E)");
    std::vector<float> volumes;
    play.runner().onEffect = [&](const game::Effect& effect) {
        if (const auto* sound = std::get_if<game::PlaySound>(&effect)) {
            volumes.push_back(sound->volume);
        }
    };
    play.wait(60);
    EXPECT_THAT(volumes, testing::ElementsAre(0.25F));
}

TEST(Crimes, ThePoliceComeForAnOffender) {
    Stage play("Cop = HuCreate('cop', 12, {0, 20, 0}, 0, nil, 0, GangCreate(1, 'police'))");
    EXPECT_TRUE(play.wait(30).holds("not GangIsWanted(0) and Near(Cop, 0, 20)"));
    EXPECT_TRUE(play.run("CrimeIsHappening({0, 0, 0}, 5, 0, 0, P)")
                    .comes("GangIsWanted(0) and HuGetHealthPercent(P) < 100", 600));
}

TEST(Crimes, BreakingAnAlarmedPaneIsOneWhileCrimesAreReported) {
    for (const auto& [code, wanted] : {std::pair("CfgSetGlassProperties(2, nil, 1) ReportCrime(1)", true),
                                       {"CfgSetGlassProperties(2, nil, 1)", false},
                                       {"ReportCrime(1)", false}}) {
        Stage play(code);
        play.run("GangCreate(1, 'police') G = SpawnBreakableGlass(2, {-1, 0.9, 0}, {1, 0.9, 0}, {-1, 0.9, 2})");
        EXPECT_TRUE(play.input("tap square", 30).holds("not ObjIsAlive(G)"));
        EXPECT_EQ(static_cast<bool>(play.holds("GangIsWanted(0)")), wanted) << code;
    }
}

TEST(StreetGoals, AThugWhoWantsAWeaponFetchesOneFirst) {
    for (const bool wants : {false, true}) {
        Stage play(fmt::format(
            "F = Foe(0, 9) ObjSpawn('bat', {{4, 9, 0}}, Flat) BrSetThugWantsWeapon(F, {:d}) GoalFight(F, P)", wants));
        EXPECT_TRUE(play.comes("HuGetHealthPercent(P) < 100", 600));
        EXPECT_EQ(play.human("F").item != sim::Handle::None, wants);
    }
}

TEST(StreetGoals, OneWhoIgnoresViolenceStaysOutOfHisGangsFight) {
    for (const auto& [code, joins] :
         {std::pair("", true), {"BrSetReactToViolence(F, nil)", false}, {"GangSetReactToViolence(Foes, nil)", false}}) {
        Stage play("Foe(0, 4) F = Foe(0, 9)");
        EXPECT_EQ(static_cast<bool>(play.run(code, 30).holds("BrHasGoals(F)")), joins) << code;
    }
}

TEST(StreetGoals, HeAddressesSomeoneWhoComesNear) {
    Stage play("A = Pal(0, 8) GoalAddressPerson(A, P, 3, 10, ScenePreload('hello'), 'Note')");
    EXPECT_TRUE(play.wait(60).holds("Notes == 0 and abs(HuGetHeading(A) - 180) < 1 and Near(A, 0, 8, 0.1)"));
    EXPECT_TRUE(play.run("Teleport(P, {0, 6, 0})", 3).holds("Notes == 1"));
}

TEST(StreetGoals, HeGoesToUseAFlagAndStays) {
    Stage play("A = Pal(0, 8) GoalMoveToUseFlag(A, Spot(5, 8, 180), 4, 0, 0, 0.5)");
    EXPECT_TRUE(play.wait(150).holds("Near(A, 5, 8) and abs(HuGetHeading(A) - 180) < 1 and BrHasGoals(A)"));
}

TEST(StreetGoals, ACrowdCheersAndReportsBeingAttacked) {
    Stage play("F = Foe(0, 1.2) TacticCrowd(Foes, 'Note', 1)");
    EXPECT_EQ(play.wait(90).human("F").animation.clip, ClipId::Taunt);
    EXPECT_EQ(play.lost("P"), 0);
    EXPECT_TRUE(play.input("tap square", 20).holds("Noted[1] == Foes and Noted[2] == 6"));
}

TEST(Joining, ArmiesOfTheNightHasACallbackOfItsOwn) {
    Scenario play(app::Options{.level = "level60"});
    play.lua("function Joins(human) Joined = human end SetArmiesMultiplayerCallback('Joins')").step(2);
    play.pad("p2 connect").step(2).pad("p2 tap start").step(5);
    EXPECT_EQ(play.value("Joined == HuGetPlayer(1) and Joined ~= NilHandle"), "1");
}

TEST(Joining, ARetailWarriorForPlayerTwoIsAnAiUntilSomebodyMayAndDoesJoin) {
    Stage play(
        "CfgChar(40, 3, 14, 0, 0, 1800, {}, {}, 1, 'warr_ty_cv') "
        "Ash = HuCreate('Ash', 40, {0, 0, 0}, 0, nil, 2, 0) SetMultiplayerCallback('Note') CfgMultiplayerJoin(nil)",
        app::Options{.level = "level95"});
    EXPECT_TRUE(play.input("p2 connect", 5).holds("not HuIsAPlayer(Ash) and Notes == 0"));
    EXPECT_TRUE(play.run("CfgMultiplayerJoin(1)", 3).holds("HuGetPlayer(1) == Ash and Noted[1] == Ash"));
}

TEST(Joining, WhatAPlayerIsGivenBeforeHeHasAHumanIsKeptForHim) {
    Stage play("InvSetMoney(250, 2) InvGiveRevive(2, 2) InvGiveSkeletonKey(1, 2)");
    EXPECT_TRUE(
        play.input("p2 connect", 3)
            .holds("HuGetMoney(HuGetPlayer(1)) == 250 and InvNumberRevives(2) == 2 and InvNumberSkeletonKeys(2) == 1"));
}

TEST(Inventory, ACallbackOfOneParameterGetsTheItemAlone) {
    Stage play("function Loot(item) Got = item end CfgInventoryCallback('Loot') ObjSpawn('spray', {0, 0, 0}, Flat)");
    EXPECT_TRUE(play.comes("Got == 3"));
}

} // namespace
} // namespace stillwell::test
