#include "assets/pose.h"
#include "content/builtin/clips/builtin_animations.h"

#include <gtest/gtest.h>

#include <set>

namespace stillwell::content {
namespace {

const AnimationSet& clips() {
    return *builtinAnimations();
}

JointFrames framesAt(const Clip& clip, int update) {
    return jointFrames(standardSkeleton(), samplePose(clip, static_cast<float>(update)));
}

float widestGap(const JointFrames& a, const JointFrames& b) {
    float gap = 0;
    for (std::size_t joint = 0; joint < jointCount; ++joint) {
        gap = std::max(gap, glm::distance(a[joint].position, b[joint].position));
    }
    return gap;
}

/// From a point to the surface of the head (radius 0.15 m) or the spine (0.18 m), whichever is nearer.
float distanceToVictim(Vec3 point, const Clip& victim) {
    const Vec3 bottom = pointPosition(victim, 0, spineBottom);
    const Vec3 axis = pointPosition(victim, 0, spineTop) - bottom;
    const Vec3 onSpine = bottom + axis * glm::clamp(glm::dot(point - bottom, axis) / glm::dot(axis, axis), 0.0F, 1.0F);
    return std::min(glm::distance(point, onSpine) - 0.18F,
                    glm::distance(point, pointPosition(victim, 0, headCentre)) - 0.15F);
}

TEST(BuiltinClips, TheFilesAreRead) {
    const Result<AnimationSet> set = readClipFiles(builtinClipFiles());
    ASSERT_TRUE(set) << set.error().message;
    std::set<std::string> names;
    for (const Clip* clip : set->all()) {
        EXPECT_TRUE(names.insert(clip->name).second) << clip->name;
    }
    for (const auto& [first, count] : {std::pair{ClipId::FlinchMid, 36},
                                       {ClipId::FenceClimb, 24},
                                       {ClipId::ThrowFront, 16},
                                       {ClipId::StrafeForward, 8},
                                       {ClipId::HoldStrike1, 8}}) {
        for (int index = 0; index < count; ++index) {
            EXPECT_NE(set->find(first + index), nullptr) << static_cast<int>(first + index);
        }
    }
}

TEST(BuiltinClips, AttacksHaveTheOriginalsTimingAndTouchAVictimAtTheirReach) {
    struct Row {
        ClipId id;
        int hit, first, last, length;
        float reach;
        float bearing = 0; ///< Anticlockwise from ahead.
    };
    using enum ClipId;
    const std::vector<Row> rows{
        {S1, 2, 1, 10, 20, 0.94F},
        {SS2, 4, 2, 7, 25, 1.09F},
        {SSS3, 7, 7, 15, 27, 1.14F},
        {SSX3, 7, 5, 12, 34, 1.47F},
        {SX2, 7, 6, 11, 20, 1.37F},
        {X1, 8, 6, 11, 30, 1.02F},
        {XX2, 10, 9, 14, 30, 1.12F},
        {XS2, 9, 7, 12, 30, 0.88F},
        {SnapRight, 4, 2, 7, 16, 0.95F, -90},
        {SnapLeft, 4, 2, 7, 16, 0.95F, 90},
        {SnapBack, 4, 2, 7, 16, 0.95F, 180},
        {WalkAttack, 7, 5, 11, 24, 1.54F},
        {RunAttack, 5, 2, 8, 22, 2.15F},
        {Charge, 10, 4, 17, 27, 3.29F},
        {Dive, 7, 2, 24, 62, 2.22F},
        {Special, 7, 2, 9, 27, 1.58F},
        {Kick, 12, 11, 13, 27, 0.9F},
        {Stomp, 15, 11, 17, 32, 0.85F},
        {DuckCounter, 7, 2, 11, 27, 1.2F},
        {WeaponSwing, 8, 6, 11, 24, 1.4F},
        {WeaponBackswing, 8, 6, 11, 24, 1.4F},
        {WeaponOverhead, 12, 10, 15, 32, 1.4F},
    };
    for (const Row& row : rows) {
        const Clip& clip = clips()[row.id];
        SCOPED_TRACE(clip.name);
        ASSERT_TRUE(clip.strike);
        const StrikeWindow& strike = *clip.strike;
        EXPECT_EQ(std::tie(strike.hit, strike.first, strike.last, clip.length, strike.reach),
                  std::tie(row.hit, row.first, row.last, row.length, row.reach));

        const bool kicks = strike.limb == Limb::LeftFoot || strike.limb == Limb::RightFoot;
        const float radius = strike.limb == Limb::Body ? 0.35F : kicks ? 0.15F : 0.09F;
        const Vec3 limb = rootAfter(clip, row.hit).apply(pointPosition(clip, row.hit, strikePoint(strike.limb)));
        const RigidTransform victim = standingAt({0, 0}, toRadians(row.bearing)) * standingAt({0, row.reach}, pi);
        const bool grounded = row.id == Kick || row.id == Stomp;
        for (const ClipId pose : grounded ? std::vector{Down} : std::vector{Idle, Stance, Block, Stunned}) {
            EXPECT_LT(distanceToVictim(victim.inverse().apply(limb), clips()[pose]), radius) << clips()[pose].name;
        }
    }
}

TEST(BuiltinClips, RootSpeedsAreTheOriginals) {
    const auto speedOf = [](ClipId id, int update) { return glm::length(clips()[id].rootStep(update).move) * 30; };
    EXPECT_NEAR(speedOf(ClipId::Walk, 5), 1.629, 0.001);
    EXPECT_NEAR(speedOf(ClipId::Jog, 5), 4.857, 0.001);
    EXPECT_NEAR(speedOf(ClipId::Run, 5), 7.801, 0.001);
    EXPECT_NEAR(speedOf(ClipId::Sprint, 5), 10.245, 0.001);
    constexpr float measuredScale = 0.97F;
    EXPECT_EQ(speedOf(ClipId::RunStart, 0), 0);
    EXPECT_NEAR(speedOf(ClipId::RunStart, 1) * measuredScale, 2.773, 0.001);
    EXPECT_NEAR(speedOf(ClipId::RunStart, 12) * measuredScale, 5.686, 0.001);
    EXPECT_NEAR(speedOf(ClipId::WalkStart, 12) * measuredScale, 0.762, 0.001);
    EXPECT_NEAR(rootAfter(clips()[ClipId::RunStop], 24).position.y * measuredScale, 1.63, 0.04);
    for (int eighth = 0; eighth < 8; ++eighth) {
        const Vec2 velocity = clips()[ClipId::StrafeForward + eighth].rootStep(1).move * 30.0F;
        EXPECT_LT(glm::distance(velocity, Vec2{std::sin(eighth * pi / 4), std::cos(eighth * pi / 4)} * 3.429F), 0.001);
    }
}

TEST(BuiltinClips, AFootOnTheGroundNeverSlidesInAGait) {
    for (const Clip* clip : clips().all()) {
        if (!clip->loops || clip->rootSteps.empty()) {
            continue;
        }
        int plantedUpdates = 0;
        for (const Joint foot : {Joint::LeftFoot, Joint::RightFoot}) {
            for (const BodyPoint point : {BodyPoint{foot, {0.08F, 0, 0.17F}}, BodyPoint{foot, {0.08F, 0, -0.06F}}}) {
                for (int update = 0; update < clip->length; ++update) {
                    const Vec3 from = rootAfter(*clip, update).apply(pointPosition(*clip, update, point));
                    const Vec3 to = rootAfter(*clip, update + 1).apply(pointPosition(*clip, update + 1, point));
                    if (std::max(from.z, to.z) < 0.002F) {
                        ++plantedUpdates;
                        EXPECT_LT(glm::distance(from, to), 0.01F) << clip->name << " at " << update;
                    }
                }
            }
        }
        EXPECT_GE(plantedUpdates, 4) << clip->name;
    }
}

TEST(BuiltinClips, NoJointGoesIntoTheGround) {
    for (const Clip* clip : clips().all()) {
        for (int update = 0; update <= clip->length; ++update) {
            const JointFrames frames = framesAt(*clip, update);
            for (std::size_t joint = 1; joint < jointCount; ++joint) {
                EXPECT_GE(frames[joint].position.z, 0) << clip->name << " at " << update << ", joint " << joint;
            }
        }
    }
}

TEST(BuiltinClips, NoJointFlipsBetweenTwoUpdates) {
    for (const Clip* clip : clips().all()) {
        for (int update = 0; update < clip->length; ++update) {
            const Pose before = samplePose(*clip, update);
            const Pose after = samplePose(*clip, update + 1);
            for (std::size_t joint = 0; joint < jointCount; ++joint) {
                const float cosine =
                    std::min(std::abs(glm::dot(before.rotations[joint], after.rotations[joint])), 1.0F);
                EXPECT_LT(toDegrees(2 * std::acos(cosine)), 100)
                    << clip->name << " at " << update << ", joint " << joint;
            }
        }
    }
}

TEST(BuiltinClips, EachEndsWhereTheNextBegins) {
    using enum ClipId;
    std::vector<std::pair<ClipId, ClipId>> joins{{Down, Rise},
                                                 {Rise, Stance},
                                                 {GrabIntro, GrabConnect},
                                                 {GrabConnect, Hold},
                                                 {GrabConnectVictim, HoldVictim},
                                                 {HoldToRear, RearHold},
                                                 {TackleIntro, Tackle},
                                                 {Tackle, Mount},
                                                 {TackleVictim, MountVictim},
                                                 {RunStart, Run},
                                                 {RunStop, Idle},
                                                 {ThrowFrontVictim, Down},
                                                 {WallThrowFrontVictim, Down},
                                                 {PowerStrikeVictim, Down}};
    for (int reaction = 0; reaction < 36; ++reaction) {
        joins.emplace_back(FlinchMid + reaction, FlinchMid + reaction < KnockDownLow ? Stance : Down);
    }
    for (int phase = 0; phase < 24; phase += 3) {
        joins.emplace_back(FenceClimb + phase, FenceClimb + phase + 1);
        joins.emplace_back(FenceClimb + phase + 1, FenceClimb + phase + 2);
    }
    for (const Clip* clip : clips().all()) {
        if (clip->loops) {
            joins.emplace_back(clip->id, clip->id);
        }
    }
    for (const auto& [first, second] : joins) {
        EXPECT_LT(widestGap(framesAt(clips()[first], clips()[first].length), framesAt(clips()[second], 0)), 0.02F)
            << clips()[first].name << " to " << clips()[second].name;
    }
}

TEST(BuiltinClips, APairedMoveLeavesTheVictimWhereTheNextHoldWantsHim) {
    using enum ClipId;
    for (const auto& [move, hold] :
         {std::pair{Tackle, Mount}, {HoldToMount, Mount}, {HoldToRear, RearHold}, {HoldToFront, Hold}}) {
        const Clip& attacker = clips()[move];
        const ClipPartner& from = *attacker.partner;
        const ClipPartner& to = *clips()[hold].partner;
        const RigidTransform victim = rootAfter(attacker, attacker.length).inverse() *
                                      standingAt(from.offset, from.heading) *
                                      rootAfter(clips()[from.clip], attacker.length);
        const Vec3 ahead{0, 1, 0};
        EXPECT_LT(glm::distance(victim.apply(ahead), standingAt(to.offset, to.heading).apply(ahead)), 0.01F)
            << attacker.name;
    }
}

} // namespace
} // namespace stillwell::content
