#include "assets/pose.h"

#include <algorithm>
#include <cmath>

namespace stillwell {

namespace {

/// A clip at one time: the sample before it, and how far on the next one is.
class ClipCursor {
public:
    ClipCursor(const Clip& clip, float time) : clip_(&clip) {
        const auto length = static_cast<float>(clip.length);
        if (clip.loops && (time < 0 || time > length)) {
            time -= length * std::floor(time / length);
        }
        time = time > 0 ? std::min(time, length) : 0;
        sample_ = static_cast<std::size_t>(time);
        fraction_ = time - static_cast<float>(sample_);
    }

    [[nodiscard]] Quat rotation(std::size_t joint) const {
        const std::uint8_t channel = clip_->channelOf[joint];
        if (channel == Clip::noChannel) {
            return (*defaults_)[joint];
        }
        const std::size_t index = sample_ * clip_->channelCount + channel;
        const Quat& before = clip_->rotations[index];
        return fraction_ == 0 ? before
                              : blendRotations(before, clip_->rotations[index + clip_->channelCount], fraction_);
    }

    [[nodiscard]] Vec3 hips() const {
        const Vec3 before = clip_->hips[sample_];
        return fraction_ == 0 ? before : glm::mix(before, clip_->hips[sample_ + 1], fraction_);
    }

private:
    const Clip* clip_;
    const PerJoint<Quat>* defaults_ = &defaultRotations();
    std::size_t sample_ = 0;
    float fraction_ = 0;
};

constexpr auto hipsEntry = static_cast<std::size_t>(Joint::Hips);

} // namespace

Pose restPose(const Skeleton& skeleton) {
    return {defaultRotations(), skeleton.offsets[Joint::Hips]};
}

Pose samplePose(const Clip& clip, float time) {
    const ClipCursor cursor(clip, time);
    Pose pose{{}, cursor.hips()};
    for (std::size_t joint = 0; joint < jointCount; ++joint) {
        pose.rotations[joint] = cursor.rotation(joint);
    }
    return pose;
}

Quat blendRotations(const Quat& from, const Quat& to, float amount) {
    const float signedAmount = glm::dot(from, to) < 0 ? -amount : amount;
    const Quat sum = from * (1 - amount) + to * signedAmount;
    return sum * (1 / std::sqrt(glm::dot(sum, sum)));
}

Pose blendPoses(const Pose& from, Pose to, float share) {
    to.hips = glm::mix(from.hips, to.hips, share);
    for (std::size_t joint = 0; joint < jointCount; ++joint) {
        to.rotations[joint] = blendRotations(from.rotations[joint], to.rotations[joint], share);
    }
    return to;
}

Pose samplePose(const AnimationSet& set, const AnimationState& state, float ahead) {
    const Pose pose = samplePose(set[state.clip], state.time + ahead * state.speed);
    const float weight = state.weight(ahead);
    return weight < 1 ? blendPoses(samplePose(set[state.previous], state.previousTime + ahead), pose, weight) : pose;
}

JointFrames jointFrames(const Skeleton& skeleton, const Pose& pose) {
    JointFrames frames;
    frames[hipsEntry] = {pose.rotations[hipsEntry], pose.hips};
    for (std::size_t joint = hipsEntry + 1; joint < jointCount; ++joint) {
        frames[joint] = frames[jointParents[joint]] * RigidTransform{pose.rotations[joint], skeleton.offsets[joint]};
    }
    return frames;
}

Vec3 pointPosition(const Clip& clip, float time, BodyPoint point) {
    const ClipCursor cursor(clip, time);
    const Skeleton& skeleton = standardSkeleton();
    Vec3 position = point.offset;
    for (auto joint = static_cast<std::size_t>(point.joint); joint > hipsEntry; joint = jointParents[joint]) {
        position = skeleton.offsets[joint] + cursor.rotation(joint) * position;
    }
    return cursor.hips() + cursor.rotation(hipsEntry) * position;
}

RigidTransform gripFrame(const JointFrames& frames) {
    // Takes +y to the hand's +x (the knuckles) and +z to its -y (the thumb).
    constexpr RigidTransform inHand{Quat{0.5F, 0.5F, 0.5F, -0.5F}, {0.075F, 0, 0.025F}};
    return frames[Joint::RightHand] * inHand;
}

RigidTransform hatFrame(const JointFrames& frames, float scale) {
    // Takes +z to the head's +x.
    constexpr RigidTransform onHead{Quat{0.7071068F, 0, 0.7071068F, 0}, {0.14F, 0, 0.01F}};
    const RigidTransform hat = frames[Joint::Head] * onHead;
    return {hat.rotation, hat.position * scale};
}

} // namespace stillwell
