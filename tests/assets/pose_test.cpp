#include "assets/figure.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/figures/builtin_figures.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace stillwell {
namespace {

using content::builtinAnimations;

Vec3 headOf(const Pose& pose) {
    return jointFrames(standardSkeleton(), pose)[Joint::Head].position;
}

void advanceBy(AnimationState& state, int updates) {
    for (int update = 0; update < updates; ++update) {
        state.advance(*builtinAnimations());
    }
}

TEST(Skeleton, AtRestItStandsOnTheOriginFacingForward) {
    const JointFrames frames = jointFrames(standardSkeleton(), restPose(standardSkeleton()));
    EXPECT_NEAR(frames[Joint::Head].apply(headCentre.offset).z, 1.67, 0.01);
    EXPECT_NEAR(frames[Joint::LeftFoot].position.z, 0.08, 0.01);
    EXPECT_GT(frames[Joint::RightHand].position.x, 0.6);
    EXPECT_LT(glm::distance(frames[Joint::LeftHand].position * Vec3{-1, 1, 1}, frames[Joint::RightHand].position),
              0.001);
    EXPECT_GT((gripFrame(frames).rotation * Vec3{0, 0, 1}).y, 0.95) << "the thumb points forward";
    EXPECT_NEAR(
        glm::distance(frames[Joint::Spine].apply(spineBottom.offset), frames[Joint::Chest].apply(spineTop.offset)),
        0.38, 0.001);
}

RC_GTEST_PROP(Pose, OnePointAgreesWithTheWholePose, ()) {
    const Clip& clip = **rc::gen::elementOf(builtinAnimations()->all());
    const float time = static_cast<float>(*rc::gen::inRange(-100, 1000)) / 8;
    const BodyPoint point{static_cast<Joint>(*rc::gen::inRange(1, 34)), {0.1F, 0.2F, 0.3F}};
    const Vec3 expected = jointFrames(standardSkeleton(), samplePose(clip, time))[point.joint].apply(point.offset);
    RC_ASSERT(glm::distance(pointPosition(clip, time, point), expected) < 0.001F);
}

TEST(Pose, AnIdWithNoClipGivesTheRestPose) {
    EXPECT_EQ(builtinAnimations()->find(ClipId{721}), nullptr);
    EXPECT_EQ(headOf(samplePose((*builtinAnimations())[ClipId{721}], 0.5F)), headOf(restPose(standardSkeleton())));
}

TEST(Pose, SkinningTheRestPoseOnlyPlacesAndScales) {
    const Figure& figure = *content::builtinFigure("cleon");
    const RigidTransform placement{glm::angleAxis(pi / 2, Vec3{0, 0, 1}), {10, 20, 30}};
    for (const SkinMatrix& rows :
         skinMatrices(figure, jointFrames(figure.skeleton, restPose(figure.skeleton)), placement, 2)) {
        const Vec4 point{1, 0, 1, 1};
        EXPECT_LT(glm::distance(Vec3{glm::dot(rows[0], point), glm::dot(rows[1], point), glm::dot(rows[2], point)},
                                Vec3{10, 22, 32}),
                  0.001);
    }
}

TEST(AnimationState, AClipStopsAtItsEndAndALoopWraps) {
    AnimationState state;
    state.play(ClipId::S1);
    advanceBy(state, 19);
    EXPECT_FALSE(state.finished(*builtinAnimations()));
    advanceBy(state, 5);
    EXPECT_TRUE(state.finished(*builtinAnimations()));
    EXPECT_EQ(headOf(samplePose(*builtinAnimations(), state, -1)),
              headOf(samplePose((*builtinAnimations())[ClipId::S1], 20)));

    state.play(ClipId::Run);
    advanceBy(state, 18 * 3 + 2);
    state.keepPlaying(ClipId::Run);
    EXPECT_EQ(state.update(), 2);
}

TEST(AnimationState, AFrameJustAfterAStepShowsThatStepsPose) {
    const AnimationSet& set = *builtinAnimations();
    AnimationState state;
    state.play(ClipId::Run, 0);
    for (int update = 0; update < 90; ++update) {
        const Vec3 before = headOf(samplePose(set, state));
        state.advance(set);
        if (update == 25) {
            state.play(ClipId::PickUp);
        } else if (update == 60) {
            state.play(ClipId::Down, 10);
        }
        EXPECT_LT(glm::distance(headOf(samplePose(set, state, -1)), before), 0.001F) << update;
    }
    EXPECT_EQ(headOf(samplePose(set, state)), headOf(samplePose(set[ClipId::Down], state.time)));
}

TEST(AnimationState, GaitsChangeInStep) {
    AnimationState state;
    state.play(ClipId::Walk);
    advanceBy(state, 16);
    state.playInStep(*builtinAnimations(), ClipId::Run);
    EXPECT_EQ(state.time, 9);
}

TEST(AnimationState, EachEventIsReachedOnceAtAnySpeed) {
    for (const float speed : {0.25F, 1.0F, 2.5F}) {
        AnimationState state;
        state.play(ClipId::Run);
        state.speed = speed;
        int footsteps = 0;
        for (int update = 0; update < static_cast<int>(90 / speed); ++update) {
            state.advance(*builtinAnimations());
            footsteps += state.reached(*builtinAnimations(), ClipEvent::Kind::Footstep) ? 1 : 0;
        }
        EXPECT_EQ(footsteps, 10) << speed;
    }
}

} // namespace
} // namespace stillwell
