#include "bindings/play/stage.h"

namespace stillwell::test {
namespace {

bool walksThrough(Stage& play) {
    return play.run("Teleport(P, {0, 0, 0}, 0)")
               .input("stick left 0 100", 45)
               .input("stick left 0 0", 1)
               .player()
               .position.y > 4;
}

TEST(DoorBindings, ADoorIsAWallUntilItIsOpened) {
    Stage play("D = SpawnDoor('door', {0, 3, 0}, Flat)");
    EXPECT_FALSE(walksThrough(play));
    for (const char* opening : {"OpenDoor(D)", "DoorOpen(D, P)", "OpenDoorAnimated(D, P)",
                                "DoorOpenDegree(GetLeftDoorHandle(D), -120)", "ObjectChangeState(D, 2)"}) {
        EXPECT_TRUE(play.run(opening, 40).holds("IsDoorOpen(D)")) << opening;
        EXPECT_TRUE(walksThrough(play)) << opening;
        EXPECT_TRUE(play.run("CloseDoor(D)", 40).holds("not IsDoorOpen(D)"));
    }
    play.run("SetDoorPickable(D) Teleport(P, {0, 2, 0}, 0)", 2).input("tap triangle", 40);
    EXPECT_FALSE(walksThrough(play));
    EXPECT_TRUE(walksThrough(play.run("DisableDoorCollision(D)")));
}

TEST(DoorBindings, GlassAndBarriersBreakByBlowOrByScript) {
    Stage play(
        "G = SpawnBreakableGlass(0, {-1, 3, 0}, {1, 3, 0}, {-1, 3, 2}) B = ObjSpawn('barrier', {0, 9, 0}, Flat, -1, 4) "
        "SetObjZoneMsgHandler(4, 2, 'Note') V = AddVolumeBox('', 0, {-3, 6, 0}, {6, 3, 2}) SetMsgHandler(V, 6, "
        "'Note')");
    EXPECT_FALSE(walksThrough(play));
    EXPECT_TRUE(walksThrough(play.run("BreakGlassInRadius(P, 20)")));
    EXPECT_TRUE(play.holds("not ObjIsAlive(G) and ObjIsAlive(B) and GetHitpoints(B) == 10"));
    play.run("Teleport(P, {0, 8, 0}, 0)", 2).input("tap square", 20);
    EXPECT_TRUE(play.holds("GetHitpoints(B) == 6 and Noted[1] == P and Noted[2] == V and Noted[3] == B"));
    EXPECT_TRUE(play.run("BreakObjectsInRadius(B, 1)", 1).holds("Notes == 2 and Noted[1] == B and not ObjIsAlive(B)"));
}

TEST(ObjectBindings, AnItemIsInPlayOnlyWhileShownAndInAnEnabledZone) {
    Stage play("O = ObjSpawn('dyn_money', {0, 0, 0}, Flat, -1, 3)");
    EXPECT_TRUE(play.holds("ObjGetZone(O) == 3 and ObjIsA(O, 'dyn_money') and GetObjectName(P) == '<null>'"));
    EXPECT_TRUE(play.wait(3).holds("InvGetMoney() == 0 and ObjIsZoneEnabled(0) and not ObjIsZoneEnabled(3)"));
    EXPECT_EQ(play.run("ObjHide(O) ObjEnableZone(3, 1)", 3).player().money, 0);
    EXPECT_EQ(play.run("ObjShow(O)", 3).player().money, 5);
}

TEST(ObjectBindings, ADeclaredBoxIsSolidUntilItIsDestroyed) {
    Stage play("CfgObj('crate', '', 0, 0, 0, 0, {}, {6, 1, 3}, 1) O = ObjSpawn('crate', {0, 3, 0}, Flat)");
    EXPECT_FALSE(walksThrough(play));
    EXPECT_TRUE(walksThrough(play.run("ObjDestroy(O)")));
    EXPECT_THAT(play.run("ObjSpawn('crane', {0, 0, 0}, Flat)").takeLog(), testing::HasSubstr("no object type 'crane'"));
}

TEST(ObjectBindings, AnExplodingCarHurtsThoseNearAndIsReported) {
    Stage play("C = CarSpawn('car', {3, 0, 0}, Flat) SetGeneralCarMsgHandler(25, 'Note') CarExplode(C)");
    EXPECT_EQ(play.wait(2).lost("P"), 300);
    EXPECT_TRUE(play.holds("Noted[1] == C and Noted[2] == NilHandle and Noted[3] == -1 and Noted[4] == 1"));
}

TEST(PlaceBindings, ABoxMayBeTurnedKeptForPlayersOrCutOutOfTheLevel) {
    Stage play("V = AddVolumeBox('lane', 2, {-1, 5, 0}, {2, 10, 2}) A = Dummy(4, 10) SetMsgHandler(V, 3, 'Note') F = "
               "Spot(0, 14)");
    EXPECT_TRUE(
        play.holds("IsInsideBox(V, F) and not IsInsideBox(V, A) and Dev.Find('lane') == V and FindFlag('spot') == F"));
    EXPECT_TRUE(play.run("RotateVolumeBox(V, 0, -1, 1, 0)", 10)
                    .holds("IsInsideBox(V, A) and not IsInsideBox(V, F) and Notes == 0"));
    EXPECT_TRUE(play.run("Teleport(P, {-4, 10, 0})", 10).holds("Notes == 1 and Noted[2] == P"));
    EXPECT_TRUE(play.run("ChangeCollision(AddVolumeBox('', 0, {-200, -200, -2}, {400, 400, 3}), nil)")
                    .enters<sim::Airborne>("P", 5));
}

TEST(PlaceBindings, ASphereReportsThoseInsideAndMayNeedSight) {
    Stage play("F = Spot(0, 4) SetMsgHandler(F, 3, 'Note') TriggerSphereCfg(F, 1, 3, 0, 1000)");
    EXPECT_EQ(play.wait(10).value("Notes"), "0");
    EXPECT_EQ(play.run("TriggerSphereSetRadius(F, 5)", 10).value("Notes"), "1");
    EXPECT_EQ(play.run("TriggerSphereEnable(F, nil) TriggerSphereEnable(F, 1)", 10).value("Notes"), "2");
    play.run("SpawnDoor('door', {0, 2, 0}, Flat) TriggerSphereEnable(F, nil) TriggerSphereCfg(F, 1, 5, 1, 1000)", 10);
    EXPECT_EQ(play.value("Notes"), "2");
}

TEST(SoundBindings, SoundsAndLinesPlayAndAnUnknownOneIsNamed) {
    Stage play(
        "SoundPlay2D('money') SoundPlay('glass', {1, 2, 0}) S = SoundPreLoad('door', {0, 0, 0}) HuSay(P, 'rage')");
    EXPECT_THAT(play.takeSounds(), testing::ElementsAre("money", "glass", "rage"));
    EXPECT_THAT(play.run("SoundStart(S)").takeSounds(), testing::ElementsAre("door"));
    EXPECT_THAT(play.run("SoundPlay2D('mony')").takeLog(), testing::HasSubstr("no sound called 'mony'"));
    EXPECT_EQ(play.run("HuSpeak(P, 'spray', 'Note', 7) HuSpeakNI(P, nil, 'Note')", 2).value("Notes"), "1");
    EXPECT_EQ(play.wait(30).value("Notes, Noted[1]"), "2,7");
}

TEST(SoundBindings, MusicLoopsEndsOrFollowsTheMood) {
    Stage play("SoundLoopMusicTrack('test_tone')");
    EXPECT_EQ(play.wait(60).game().music, "test_tone");
    EXPECT_EQ(play.run("SoundStopMusicTrack()").game().music, "");
    EXPECT_EQ(play.run("SoundPlayMusicTrack('spray', 'Note')").game().music, "spray");
    EXPECT_EQ(play.wait(30).game().music, "");
    EXPECT_EQ(play.value("Notes"), "1");
    play.run("SoundSetMusicTrack(0, 'door') SoundSetMusicTrack(1, 'rage') SoundSetMusicStateCallback('Note')", 1);
    EXPECT_EQ(play.game().music, "door");
    EXPECT_EQ(play.run("Foe(0, 3)", 70).game().music, "rage");
    EXPECT_EQ(play.value("Noted[1], Noted[2]"), "0,1");
    EXPECT_EQ(play.run("SoundSetSystemMusicState(0)", 1).game().music, "door");
    EXPECT_EQ(play.run("SoundDisableCombatMusic()", 1).game().music, "");
    EXPECT_EQ(play.run("SoundEnableSystemMusic(1)", 1).game().music, "rage");
}

TEST(SoundBindings, TheMixerFollowsTheAmbienceAndTheVolumes) {
    Stage play;
    app::SoundOutput output(false);
    audio::Mixer& mixer = output.mixer();
    const auto hear = [&](std::string_view code) { output.follow(play.run(code).game(), play.runner().viewer()); };
    const auto loudest = [&] {
        std::vector<float> samples(4 * audio::framesPerStep);
        mixer.render(samples);
        mixer.render(samples);
        return std::ranges::max(samples);
    };
    hear("");
    const float music = mixer.volume(audio::Bus::Music);
    hear("SoundSetMusicVolume(0.5) SoundPlayAmbientTrack('test_tone')");
    EXPECT_FLOAT_EQ(mixer.volume(audio::Bus::Music), music / 2);
    const float full = loudest();
    EXPECT_GT(full, 0.01F);
    hear("SetAmbientTrackVolume(0.5)");
    EXPECT_NEAR(loudest(), full / 2, full / 10);
    hear("SoundStopAmbientTrack()");
    EXPECT_EQ(loudest(), 0);
}

} // namespace
} // namespace stillwell::test
