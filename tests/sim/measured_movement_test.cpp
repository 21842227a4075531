#include "arena.h"

#include <numeric>

// Figures that were measured on the original, with Rembrandt on flat ground.
namespace stillwell::sim {
namespace {

using testing::FloatNear;
using testing::Pointwise;

/// What `measure` reads after each of the next steps.
std::vector<float> traceOf(Arena& play, int steps, const std::function<float()>& measure) {
    std::vector<float> trace;
    for (int count = 0; count < steps; ++count) {
        play.step();
        trace.push_back(measure());
    }
    return trace;
}

float speedWithStick(float travel) {
    return Arena().stick({0, travel}).step(40).player().speed();
}

TEST(Measured, GaitSpeeds) {
    EXPECT_NEAR(speedWithStick(0.5F), 1.629, 0.005);
    EXPECT_NEAR(speedWithStick(1), 7.801, 0.005);
    EXPECT_NEAR(Arena().press(L2).stick(north).step(40).player().speed(), 10.245, 0.005);
    EXPECT_NEAR(Arena::withDummy().stick({0.3F, 0}).step(5).player().speed(), 3.429, 0.005);
}

TEST(Measured, StickTravelChoosesTheGait) {
    EXPECT_EQ(speedWithStick(0.10F), 0);
    EXPECT_NEAR(speedWithStick(0.13F), 1.629, 0.005);
    EXPECT_NEAR(speedWithStick(0.94F), 1.629, 0.005);
    EXPECT_NEAR(speedWithStick(0.96F), 7.801, 0.005);
}

TEST(Measured, FullStickFromRest) {
    Arena play;
    EXPECT_THAT(traceOf(play.stick(north), 16, [&] { return play.player().speed(); }),
                Pointwise(FloatNear(0.01F), {0.0, 2.773, 2.486, 2.558, 2.629, 2.844, 3.346, 3.895, 4.540, 5.112, 5.399,
                                             5.614, 5.686, 6.486, 7.286, 7.801}));
    EXPECT_NEAR(play.step(23 - 16).player().position.y, 4.10, 0.03);
    EXPECT_NEAR(play.step(23).player().position.y, 10.08, 0.03);
}

TEST(Measured, WalkStart) {
    Arena play;
    EXPECT_EQ(play.stick({0, 0.5F}).step().player().speed(), 0);
    EXPECT_THAT(traceOf(play, 12, [&] { return play.player().speed(); }), testing::Each(FloatNear(0.762F, 0.005F)));
    EXPECT_GT(play.step().player().speed(), 1.5);
}

TEST(Measured, RunToSprintTakesFourUpdates) {
    Arena play;
    play.stick(north).step(30).press(L2);
    EXPECT_EQ(play.stepUntil([&] { return play.player().speed() > 10.24F; }), 4);
}

TEST(Measured, StaminaDrainsAndRefills) {
    Arena play;
    const int& stamina = play.player().stamina.value;
    EXPECT_EQ(stamina, 135);
    play.press(L2).stick(north).stepUntil([&] { return play.player().gait == Gait::Sprint; });
    EXPECT_NEAR(play.step(29).player().stamina.value, 115, 1);
    EXPECT_NEAR(30 + play.stepUntil([&] { return stamina == 0; }), 6.75 * 30, 1);
    EXPECT_EQ(play.step(30).player().gait, Gait::Run);
    EXPECT_EQ(stamina, 0) << "it does not refill at a run with L2 held";
    EXPECT_NEAR(play.release(L2).step(30).player().stamina.value, 40, 1);
}

TEST(Measured, RunStop) {
    Arena play;
    const float from = play.stick(north).step(30).player().position.y;
    play.stick({}).step();
    EXPECT_EQ(play.stepUntil([&] { return play.player().animation.clip != ClipId::RunStop; }), 24);
    EXPECT_NEAR(play.player().position.y - from, 1.63, 0.04);
}

TEST(Measured, FirstStepsOfARightAngleTurn) {
    const auto turn = [](float travel, std::uint16_t buttons, int steps) {
        Arena play;
        play.press(buttons).aim(north, travel).step(40).aim(west, travel);
        return traceOf(play, steps, [&] { return toDegrees(play.player().lastTurn); });
    };
    EXPECT_THAT(turn(0.8F, 0, 2), Pointwise(FloatNear(0.2F), {17.9, 20.0}));
    EXPECT_THAT(turn(1, 0, 2), Pointwise(FloatNear(0.2F), {16.0, 18.0}));
    EXPECT_THAT(turn(1, L2, 2), Pointwise(FloatNear(0.2F), {14.3, 16.0}));
    const std::vector<float> run = turn(1, 0, 6);
    EXPECT_LT(std::reduce(run.begin(), run.end() - 1), 89);
    // The stick's bytes give a direction only to about half a degree.
    EXPECT_NEAR(std::reduce(run.begin(), run.end()), 90, 0.5);
}

Vec3 afterWalkingAtAStep(double height) {
    return Arena(fmt::format("box at=0,13,0 size=20,20,{}", height)).stick({0, 0.5F}).step(100).player().position;
}

TEST(Measured, StoppingDistances) {
    EXPECT_NEAR(3 - afterWalkingAtAStep(3).y, 0.478, 0.01);
    EXPECT_NEAR(3 - afterWalkingAtAStep(0.30).y, 0.423, 0.01);
}

TEST(Measured, StepHeight) {
    EXPECT_NEAR(afterWalkingAtAStep(0.245).z, 0.245, 1e-4);
    EXPECT_NEAR(afterWalkingAtAStep(0.255).z, 0, 1e-4);
}

TEST(Measured, AWallBrakesARun) {
    Arena play("box at=0,10,0 size=60,1,3 yaw=19.8");
    play.aim(north).stepUntil([&] { return !play.player().contacts.empty(); });
    EXPECT_NEAR(play.player().speed(), 2.64, 0.02);
    EXPECT_THAT(traceOf(play, 2, [&] { return play.player().speed(); }), Pointwise(FloatNear(0.02F), {1.17, 0.67}));
    EXPECT_NEAR(play.step(10).player().speed(), 0.415, 0.02);
}

TEST(Measured, RunningJump) {
    Arena play;
    const float from = play.stick(north).step(30).tap(Triangle).player().position.y;
    const std::vector<float> heights = traceOf(play, 23, [&] { return play.player().position.z; });
    EXPECT_NEAR(std::ranges::max(heights), 1.06, 0.02);
    EXPECT_NEAR(heights.back(), -0.19, 0.02);
    EXPECT_TRUE(play.player().is<Airborne>());
    EXPECT_TRUE(play.step().player().is<OnFoot>());
    EXPECT_NEAR(play.player().position.y - from, 6.24, 0.02);
    EXPECT_THAT(traceOf(play, 10, [&] { return play.player().speed(); }), testing::Each(FloatNear(4.23F, 0.01F)));
}

TEST(Measured, TenMetreFall) {
    Arena play("box at=0,0,0 size=2,2,10\nspawn top at=0,0,10");
    play.stick({0, 0.5F}).stepUntil([&] { return play.player().is<Airborne>(); });
    float fastest = 0;
    const int updates = play.stepUntil([&] {
        fastest = std::max(fastest, -play.player().velocity.z);
        return !play.player().is<Airborne>();
    });
    EXPECT_NEAR(updates, 34, 3.4);
    EXPECT_NEAR(fastest, 17.25, 1.725);
    EXPECT_NEAR(play.player().health, 900 * (1 - (fastest - 14.9) / 5.6), 1.5);
}

TEST(Measured, RunningFenceClimb) {
    // After 46 updates he has run 10.08 m, and the tap's own update adds 0.26.
    const auto tappedAt = [](double distance) {
        Arena play(fmt::format("box at=0,{},0 size=8,0.1,2 material=30", 10.34 + distance + 0.05));
        play.stick(north).step(46).tap(Triangle);
        return play;
    };
    EXPECT_TRUE(tappedAt(4.80).player().is<OnFoot>());
    Arena play = tappedAt(4.28);
    ASSERT_TRUE(play.player().is<Climbing>());
    EXPECT_NEAR(play.settle(), 39, 2);
    EXPECT_GT(play.player().position.y, 10.34 + 4.28 + 0.5);
}

TEST(Measured, CameraDistanceAndPitch) {
    const auto offsetAt = [](float travel, std::uint16_t buttons) {
        Arena play;
        play.press(buttons).stick({0, travel}).step(150);
        return play.seat().camera.eye - play.seat().camera.lookAt;
    };
    const auto pitchOf = [](Vec3 offset) { return toDegrees(std::asin(offset.z / glm::length(offset))); };
    EXPECT_NEAR(glm::length(offsetAt(0.5F, 0)), 5.49, 0.05);
    EXPECT_NEAR(glm::length(offsetAt(1, 0)), 5.65, 0.05);
    EXPECT_NEAR(pitchOf(offsetAt(0.5F, 0)), 12.6, 1);
    EXPECT_NEAR(pitchOf(offsetAt(1, 0)), 11.1, 1);
    EXPECT_NEAR(glm::length(offsetAt(1, L2)), 4.70, 0.05);
}

TEST(Measured, CameraLag) {
    Arena play;
    play.samples[0].right.x = 255;
    play.step(3).samples[0].right = {};
    const auto gap = [&] { return glm::distance(play.seat().camera.held, play.seat().camera.wanted); };
    const std::vector<float> gaps = traceOf(play, 2, gap);
    EXPECT_NEAR(gaps[1] / gaps[0], 0.78, 0.01);
}

TEST(Measured, SprintZoom) {
    Arena play;
    play.stick(north).step(30).press(L2).step();
    EXPECT_THAT(traceOf(play, 15, [&] { return play.seat().camera.framing.leash; }),
                Pointwise(FloatNear(0.002F), {4.569, 4.379, 4.221, 4.085, 3.968, 3.863, 3.770, 3.686, 3.607, 3.533,
                                              3.462, 3.391, 3.315, 3.216, 3.0}));
    EXPECT_NEAR(play.release(L2).step(25).seat().camera.framing.leash, 4.8, 0.002);
}

TEST(Measured, RightStickYaw) {
    for (const auto& [byte, rate] : {std::pair{189, 74.8}, {217, 106.7}, {255, 150.0}}) {
        Arena play;
        play.samples[0].right.x = byte;
        const FollowCamera& camera = play.step(15).seat().camera;
        EXPECT_NEAR(toDegrees(headingOf(flat(camera.lookAt - camera.wanted))) * 2, -rate, 0.2);
    }
}

TEST(Measured, AStickHeldSidewaysCircles) {
    const auto degreesPerSecond = [](float travel) {
        Arena play;
        play.stick({-travel, 0}).step(90);
        const std::vector<float> turns = traceOf(play, 30, [&] { return toDegrees(play.player().lastTurn); });
        return std::reduce(turns.begin(), turns.end());
    };
    EXPECT_NEAR(degreesPerSecond(0.6F), 143, 10);
    EXPECT_NEAR(degreesPerSecond(1), 191, 10);
}

} // namespace
} // namespace stillwell::sim
