#pragma once

#include "assets/pose.h"
#include "content/builtin/clips/key_pose.h"

namespace stillwell::content::keying {

/// The joints that `solvePose` sets.
inline constexpr std::array solvedJoints{
    Joint::Hips,          Joint::Spine,        Joint::Chest,      Joint::Head,         Joint::LeftClavicle,
    Joint::LeftUpperArm,  Joint::LeftForearm,  Joint::LeftHand,   Joint::LeftFingers,  Joint::RightClavicle,
    Joint::RightUpperArm, Joint::RightForearm, Joint::RightHand,  Joint::RightFingers, Joint::LeftThigh,
    Joint::LeftShin,      Joint::LeftFoot,     Joint::RightThigh, Joint::RightShin,    Joint::RightFoot};

/// Turns targets and angles into joint rotations on the standard skeleton, with two-bone IK for the limbs.
void solvePose(const KeyPose& key, Pose& pose);

/// Fills in whichever of `Hand` and `HandPoint` the key did not give, so that keys of either kind can be blended.
void completeHands(KeyPose& key);

/// A rotation about a unit axis, with the same bits on every machine.
Quat turnAbout(Vec3 axis, float degrees);

} // namespace stillwell::content::keying
