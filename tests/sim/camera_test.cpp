#include "arena.h"
#include "sim/camera/free_camera.h"

namespace stillwell::sim {
namespace {

Vec3 viewOf(Arena& play, int port = 0) {
    const CameraView view = play.world.players[port].view();
    return view.target - view.eye;
}

TEST(FollowCamera, StopsShortOfAWallButNotOfAFence) {
    EXPECT_NEAR(Arena("box at=0,-3,0 size=20,1,6").step(5).seat().camera.eye.y, -2.5 + 0.2 * std::cos(toRadians(13)),
                0.01);
    EXPECT_LT(Arena("box at=0,-3,0 size=20,1,6 material=30").step(5).seat().camera.eye.y, -4.6);
    EXPECT_LT(Arena("box at=0,-3,0 size=20,1,6 flags=0x200").step(5).seat().camera.eye.y, -4.6);
}

TEST(FollowCamera, SwingsAwayFromAWallAtItsSide) {
    EXPECT_LT(Arena("box at=1.1,0,0 size=1,20,6").step(30).seat().camera.eye.x, -0.2F);
}

TEST(FollowCamera, L3SwingsBehindThePlayer) {
    Arena play;
    play.player().face(pi / 2);
    EXPECT_NEAR(headingOf(flat(viewOf(play.tap(L3).step(40)))), pi / 2, 0.01);
}

TEST(FollowCamera, R3CyclesTheLeash) {
    Arena play;
    for (const float leash : {6.1F, 3.0F, 4.8F}) {
        EXPECT_FLOAT_EQ(play.tap(R3).step(20).seat().camera.framing.leash, leash);
    }
}

TEST(FollowCamera, TheRightStickTiltsWithinLimits) {
    Arena play;
    play.samples[0].right.y = 0;
    const Vec3 view = viewOf(play.step(90));
    EXPECT_NEAR(toDegrees(std::asin(-view.z / glm::length(view))), 40, 0.1);
}

TEST(FollowCamera, OptionsInvertTheTiltAndStopTheSwing) {
    Arena inverted;
    inverted.seat().cameraInverted = true;
    inverted.samples[0].right.y = 0;
    EXPECT_GT(viewOf(inverted.step(90)).z, 0);

    const auto headingAfterAWalk = [](bool autoAdjusts) {
        Arena play;
        play.seat().cameraAutoAdjusts = autoAdjusts;
        return toDegrees(headingOf(flat(viewOf(play.aim(west, 0.5F).step(45)))));
    };
    EXPECT_GT(headingAfterAWalk(true), 50);
    EXPECT_LT(headingAfterAWalk(false), 25) << "only the leash turns it";
}

TEST(FollowCamera, R1LooksBackAtARun) {
    Arena play;
    const Vec3 view = viewOf(play.stick(north).step(30).press(R1).step());
    EXPECT_LT(view.y, -8);
    EXPECT_GT(play.step(10).player().velocity.y, 7.7F) << "the stick keeps its frame";
}

TEST(FollowCamera, LockOnDrawsInAndHoldsTheEnemyOffCentre) {
    Arena play("target dummy at=-4,0,0");
    const Vec3 view = viewOf(play.press(L1).step(90));
    EXPECT_NEAR(toDegrees(headingOf(flat(view))), 90 - 27, 0.5);
    EXPECT_NEAR(glm::length(view), 2.9, 0.1);
    EXPECT_TRUE(play.player().inStance());
}

TEST(FollowCamera, AFixedViewIsShownAndSteeredBy) {
    Arena play;
    play.seat().fixedView = CameraView{{-10, 0, 3}, {0, 0, 1}};
    EXPECT_GT(play.stick(north).step(40).player().velocity.x, 7.7F);
    EXPECT_EQ(play.seat().view().eye, Vec3(-10, 0, 3));
}

TEST(SecondPlayer, JoinsWhenHisPadConnectsAndHasHisOwnView) {
    Arena play;
    EXPECT_EQ(play.step().world.playerHuman(1), nullptr);
    play.samples[1] = {.left = Stick::reading(east)};
    play.step(40);
    ASSERT_NE(play.world.playerHuman(1), nullptr);
    EXPECT_EQ(play.heard(EventKind::Joined).at(0).subject, play.world.players[1].human);
    EXPECT_EQ(play.player().position, Vec3(0));
    EXPECT_GT(glm::distance(play.world.players[1].view().target, play.seat().view().target), 4);
}

TEST(FreeCamera, FliesWhereItLooks) {
    FreeCamera camera = FreeCamera::from({{0, 0, 0}, {3, 0, 4}});
    Pad pad;
    pad.update({.left = Stick::reading(north)});
    for (int count = 0; count < 25; ++count) {
        camera.fly(pad);
    }
    EXPECT_LT(glm::distance(camera.view().eye, Vec3{3, 0, 4}), 1e-3F);
}

} // namespace
} // namespace stillwell::sim
