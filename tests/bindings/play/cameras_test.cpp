#include "bindings/play/stage.h"

namespace stillwell::test {
namespace {

float apart(Vec3 first, Vec3 second) {
    return glm::distance(first, second);
}

TEST(ScriptCameras, ALockedCameraIsCutOrBlendedToAndLeftAgain) {
    Stage play("Follow = CamSetupFollow('', P) C = CameraCreateLocked('', {10, 0, 2}, 40, 90, 0, 0, 0.1, 100)");
    const sim::CameraView usual = play.view();
    EXPECT_TRUE(play.holds("CameraGetActive(0) == Follow and CamGetPos(C).x == 10"));
    EXPECT_LT(apart(play.run("CameraMakeActive(C, 1)", 15).view().eye, (usual.eye + Vec3(10, 0, 2)) / 2.0F), 0.01F);
    EXPECT_LT(apart(play.wait(15).view().target, {5, 0, 2}), 0.01F);
    EXPECT_EQ(play.view().fieldOfView, 40);
    EXPECT_TRUE(play.holds(
        "CameraGetActive(0) == C and CamCanSee(P) and not CamCanSee(Spot(20, 0)) and not CamCanSee(Spot(5, 9))"));
    EXPECT_FALSE(play.run("CameraMakeActive(Follow, 0)").pockets().fixedView);
    EXPECT_FALSE(play.run("CameraMakeActive(C, 0) CamDelete(C)", 1).pockets().fixedView);
}

TEST(ScriptCameras, SomeKeepTheirTargetInView) {
    Stage play("CameraMakeActive(CameraCreateFixed('', P, {10, 0, 5}, 50, {0, 0, 1})) Teleport(P, {0, 7, 0}, 0)");
    EXPECT_LT(apart(play.wait(1).view().target, {0, 7, 1}), 0.01F);
    EXPECT_LT(
        apart(play.run("CameraMakeActive(CameraCreateThird('', P, 50, 4, 2, 0, {0, 0, 1}))").view().eye, {0, 3, 3}),
        0.01F);
    EXPECT_LT(apart(play.run("CameraMakeActive(CameraCreateWin('', P, 50, 3, 0, 90, 1))").view().eye, {0, 10, 1}),
              0.01F);
    EXPECT_LT(apart(play.wait(30).view().eye, {-3, 7, 1}), 0.01F);
}

TEST(ScriptCameras, ARailSlidesWithThePlayerUntilItIsLockedAndPensHimIn) {
    Stage play("R = CamSetupRail('', P, 60, {0, 0, 1}) CamAddRailPoint({-20, -8, 3}) CamAddRailPoint({40, -8, 3}) "
               "CameraMakeActive(R)");
    EXPECT_LT(apart(play.run("Teleport(P, {10, 0, 0})", 1).view().eye, {10, -8, 3}), 0.01F);
    EXPECT_LT(apart(play.run("CamLeadRail(2)", 1).view().eye, {12, -8, 3}), 0.01F);
    play.run("CamLeadRail(0)", 1).run("CamLockRail(1) CamLockLocked(R, P, 1)").input("stick left 100 0", 90);
    EXPECT_LT(apart(play.view().eye, {10, -8, 3}), 0.01F);
    EXPECT_NEAR(play.player().position.x, 14.5, 1);
    EXPECT_GT(play.run("CamLockLocked(R, P, nil)", 30).player().position.x, 18);
}

TEST(ScriptCameras, AFlightPassesItsPointsOnTimeAndCanBeReversed) {
    Stage play(
        "function Done() Ended = GetGameTime() end F = CamSetupPoizo(CameraCreateLocked('', {0, 0, 5}), 1, 'Done') "
        "CamAddPoizoPoint({10, 0, 5}, 0, 0, 0, 2, 'Note') CamAddPoizoPointCam(CameraCreateLocked('', {10, 10, 5}), 0) "
        "CameraMakeActive(F)");
    EXPECT_EQ(play.wait(30).view().eye, Vec3(10, 0, 5));
    EXPECT_TRUE(play.holds("Notes == 1 and not Ended"));
    EXPECT_EQ(play.wait(70).view().eye, Vec3(10, 10, 5));
    EXPECT_EQ(play.value("Ended"), "3000");
    EXPECT_EQ(play.run("CamReversePoizo('Note')", 60).view().eye, Vec3(10, 0, 5));
    EXPECT_EQ(play.wait(30).value("Notes"), "2");
}

TEST(FollowCameraBindings, PlaceAndTuneIt) {
    Stage play("Follow = CamSetupFollow('', P) CamSetFollowHeading(90)");
    EXPECT_LT(play.wait(10).view().eye.x, -4);
    EXPECT_GT(play.run("CamSetFollowAngle(35)", 10).view().eye.z, 4);
    EXPECT_LT(apart(play.run("CamSetFollowPos({3, 3, 3}, 0)", 10).view().eye, {3, 3, 3}), 0.1F);
    EXPECT_LT(play.run("CameraReset(Follow)").view().eye.y, -4);
    EXPECT_NEAR(apart(play.run("CamSetFollowZoom(0)", 40).view().eye, play.view().target), 3.4, 0.4);
    EXPECT_NEAR(
        apart(play.run("CfgFollowCamera(2, 9, 5, 13, 50, 0.1, {0, 0, 1.4})", 10).view().eye, play.view().target), 2,
        0.1);
    EXPECT_EQ(play.view().fieldOfView, 50);
    EXPECT_NEAR(play.run("CamEnable(0, nil)").input("stick right 100 0", 20).view().eye.x, 0, 0.01);
    EXPECT_TRUE(play.run("F = Spot(20, 0) CamSetSecondary(F, 0, 0)").comes("CamCanSee(F)", 60));
}

} // namespace
} // namespace stillwell::test
