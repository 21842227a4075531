#pragma once

#include "assets/clip_state.h"

namespace stillwell {

struct Pose {
    PerJoint<Quat> rotations; ///< Each relative to its parent; the hips' is in model space.
    Vec3 hips;
};

/// Every joint's frame in model space.
using JointFrames = PerJoint<RigidTransform>;

/// The default rotations on a skeleton: the pose that the built-in figures are modelled in.
Pose restPose(const Skeleton& skeleton);

/// A clip at any time. Outside its length a loop wraps, and any other clip holds its end.
Pose samplePose(const Clip& clip, float time);

/// `share` runs from 0 to 1.
Pose blendPoses(const Pose& from, Pose to, float share);

/// A normalised lerp on the short arc.
Quat blendRotations(const Quat& from, const Quat& to, float amount);

/// A state's cross-faded pose, `ahead` updates from now. A frame drawn a fraction f of the way from the last step to
/// this one passes f - 1.
Pose samplePose(const AnimationSet& set, const AnimationState& state, float ahead = 0);

JointFrames jointFrames(const Skeleton& skeleton, const Pose& pose);

/// One point in model space on the standard skeleton. It samples only the joints between the point and the hips.
Vec3 pointPosition(const Clip& clip, float time, BodyPoint point);

/// Where a held object goes: the origin is inside the right fist, +z leaves it on the thumb's side, and +y is the way
/// the knuckles face.
RigidTransform gripFrame(const JointFrames& frames);

/// Where the brim of a hat sits on a body of this scale, with +z toward the crown.
RigidTransform hatFrame(const JointFrames& frames, float scale);

} // namespace stillwell
