#include "content/builtin/clips/pose_solver.h"

#include "base/portable_math.h"

#include <algorithm>
#include <cmath>

namespace stillwell::content::keying {

namespace {

constexpr Quat noTurn{1, 0, 0, 0};
constexpr Vec3 rightward{1, 0, 0};
constexpr Vec3 forward{0, 1, 0};
constexpr Vec3 upward{0, 0, 1};
// In a joint's own frame.
constexpr Vec3 hingeAxis{0, 1, 0};

constexpr float ankleHeight = 0.08F;
constexpr float toeLength = 0.17F;
constexpr float heelLength = 0.06F;
/// A foot this far off the ground follows its shin; on the ground it keeps the keyed angles.
constexpr float airborneHeight = 0.25F;
constexpr float maxHeadTurn = 75;

struct SideJoints {
    Joint clavicle, upperArm, forearm, hand, fingers, thigh, shin, foot;
};

constexpr SideJoints jointsOf(Side side) {
    using enum Joint;
    return side == Side::Left ? SideJoints{LeftClavicle, LeftUpperArm, LeftForearm, LeftHand,
                                           LeftFingers,  LeftThigh,    LeftShin,    LeftFoot}
                              : SideJoints{RightClavicle, RightUpperArm, RightForearm, RightHand,
                                           RightFingers,  RightThigh,    RightShin,    RightFoot};
}

const JointFrames& restFrames() {
    static const JointFrames frames = jointFrames(standardSkeleton(), restPose(standardSkeleton()));
    return frames;
}

float boneLength(Joint end) {
    return standardSkeleton().offsets[end].x;
}

Quat partWay(const Quat& from, const Quat& to, float share) {
    return glm::normalize(from * (1 - share) + to * (glm::dot(from, to) < 0 ? -share : share));
}

/// The shortest turn between two unit vectors. The bias keeps it defined when they are opposite.
Quat arcBetween(Vec3 from, Vec3 to) {
    return glm::normalize(Quat{1.0001F + glm::dot(from, to), glm::cross(from, to)});
}

/// Pitch, roll, yaw. The twist comes first, so that a lean goes the same way however far the body has turned.
Quat leanAndTwist(Vec3 degrees) {
    return turnAbout(rightward, -degrees.x) * turnAbout(forward, degrees.y) * turnAbout(upward, degrees.z);
}

/// How far each part of the trunk has turned from rest, and where that leaves it.
struct Trunk {
    Quat hips;
    Quat waist;
    Quat chest;
    Vec3 hipsAt;

    explicit Trunk(const KeyPose& key) : hips(leanAndTwist(key(Control::Hips))), hipsAt(key(Control::At)) {
        const Quat bend = leanAndTwist(key(Control::Chest));
        waist = hips * partWay(noTurn, bend, 0.5F);
        chest = hips * bend;
    }

    /// Where a joint on the upper body is, were it to keep still on the chest.
    [[nodiscard]] Vec3 upperPoint(Joint joint) const {
        const JointFrames& rest = restFrames();
        return lowerPoint(Joint::Spine) + waist * (rest[Joint::Chest].position - rest[Joint::Spine].position) +
               chest * (rest[joint].position - rest[Joint::Chest].position);
    }

    [[nodiscard]] Vec3 lowerPoint(Joint joint) const {
        return hipsAt + hips * (restFrames()[joint].position - restFrames()[Joint::Hips].position);
    }
};

struct BentLimb {
    Quat upper; ///< In the space of the target.
    Quat lower; ///< Relative to the upper bone.
};

/// The ground, seen from where a limb begins.
struct GroundBelow {
    Vec3 up;
    float depth;
};

/// Swings an elbow or a knee, `bend` from `centre` on the line of the limb, just far enough to lie on the ground.
Vec3 bendAboveGround(Vec3 bend, Vec3 centre, Vec3 direction, const GroundBelow& ground) {
    constexpr float limbRadius = 0.05F;
    const float leastRise = limbRadius - ground.depth - glm::dot(centre, ground.up);
    const Vec3 uphill = ground.up - direction * glm::dot(ground.up, direction);
    if (glm::dot(bend, ground.up) >= leastRise || glm::length(uphill) < 0.1F) {
        return bend;
    }
    const Vec3 rising = glm::normalize(uphill);
    const Vec3 level = glm::cross(rising, direction);
    const float radius = glm::length(bend);
    const float rise = std::clamp(leastRise / glm::length(uphill), -radius, radius);
    return rising * rise + level * std::copysign(std::sqrt(radius * radius - rise * rise), glm::dot(bend, level));
}

/// Two bones reaching for `target`, with the joint between them toward `pole`, a unit vector square to the reach.
BentLimb bendLimb(Vec3 target, Vec3 pole, float upperLength, float lowerLength, const GroundBelow& ground) {
    const Vec3 direction = glm::normalize(target);
    const float span = std::clamp(glm::length(target), 0.12F, upperLength + lowerLength - 0.001F);
    const float along = (upperLength * upperLength - lowerLength * lowerLength + span * span) / (2 * span);
    const float bendLength = std::sqrt(upperLength * upperLength - along * along);
    const Vec3 bend = bendAboveGround(pole * bendLength, direction * along, direction, ground);
    const Vec3 middle = direction * along + bend;
    const Vec3 upperAxis = middle / upperLength;
    const Vec3 hinge = glm::cross(bend, direction) / bendLength;
    const float cosine = std::clamp(glm::dot(upperAxis, direction * span - middle) / lowerLength, -1.0F, 1.0F);
    return {glm::normalize(glm::quat_cast(glm::mat3{upperAxis, hinge, glm::cross(upperAxis, hinge)})),
            Quat{std::sqrt((1 + cosine) / 2), hingeAxis * std::sqrt((1 - cosine) / 2)}};
}

/// Carries `pole` along as a limb swings from `from` to `target`, so that an elbow or a knee never flips.
Vec3 carriedPole(Vec3 from, Vec3 pole, Vec3 target) {
    const Vec3 direction = glm::normalize(target);
    const Vec3 carried = arcBetween(from, direction) * pole;
    return glm::normalize(carried - direction * glm::dot(carried, direction));
}

/// Keeps a target off the joint that reaches for it, where it would have no direction.
Vec3 clearOfOrigin(Vec3 target) {
    return glm::dot(target, target) < 1e-6F ? forward * 0.01F : target;
}

Vec3 pinnedHand(const KeyPose& key, const Trunk& trunk, Side side) {
    return glm::conjugate(trunk.chest) * (key(Control::HandPoint, side) - trunk.upperPoint(jointsOf(side).upperArm));
}

/// Works in the chest's space, where everything is as at rest.
void solveArm(const KeyPose& key, const Trunk& trunk, Side side, Pose& pose) {
    const SideJoints joints = jointsOf(side);
    const JointFrames& rest = restFrames();
    const Vec3 hand = glm::mix(key(Control::Hand, side), pinnedHand(key, trunk, side), key(Control::HandPin, side).x);

    // The shoulder follows a hand that goes forward or up.
    const Vec3 collar = rest[joints.upperArm].position - rest[joints.clavicle].position;
    const Vec3 pull = Vec3{0, std::clamp(hand.y, -0.6F, 0.6F), std::clamp(hand.z, 0.0F, 0.6F)} * 0.1F;
    const Quat shrug = arcBetween(glm::normalize(collar), glm::normalize(collar + pull));
    const Quat clavicle = shrug * rest[joints.clavicle].rotation;
    const Vec3 target = clearOfOrigin(hand + collar - shrug * collar);

    const Vec3 elbowAhead = turnAbout(forward, -outward(side) * key(Control::Elbow, side).x) * -upward;
    const float toFist = boneLength(joints.hand) + strikePoint(Limb::RightHand).offset.x;
    const GroundBelow ground{glm::conjugate(trunk.chest) * upward, trunk.upperPoint(joints.upperArm).z};
    const BentLimb arm =
        bendLimb(target, carriedPole(forward, elbowAhead, target), boneLength(joints.forearm), toFist, ground);
    pose.rotations[joints.clavicle] = glm::conjugate(rest[Joint::Neck].rotation) * clavicle;
    pose.rotations[joints.upperArm] = glm::conjugate(clavicle) * arm.upper;
    pose.rotations[joints.forearm] = arm.lower;

    Quat wrist = defaultRotations()[joints.hand];
    const Vec3 aim = key(Control::Aim, side);
    if (const float strength = glm::length(aim); strength > 0.001F) {
        const Vec3 wanted = glm::conjugate(trunk.chest * arm.upper * arm.lower) * (aim / strength);
        const Vec3 thumb = wrist * (hingeAxis * -outward(side));
        wrist = partWay(noTurn, arcBetween(thumb, wanted), std::min(strength, 1.0F)) * wrist;
    }
    pose.rotations[joints.hand] = wrist;
    constexpr Quat clenched{0.4226F, 0, -0.9063F, 0};
    pose.rotations[joints.fingers] = partWay(noTurn, clenched, key(Control::Fist, side).x);
}

struct PlacedFoot {
    Vec3 ankle;
    Quat turn;
    float airborne; ///< 0 to 1.
};

/// A foot tips about its toes when they point down and about its heel when they point up, so neither sinks or slides.
PlacedFoot placeFoot(const KeyPose& key, Side side) {
    const Vec3 sole = key(Control::Foot, side);
    const Vec3 angles = key(Control::Ankle, side);
    const Quat heading = turnAbout(upward, angles.z);
    const Quat turn = heading * leanAndTwist({angles.x, angles.y, 0});
    const Vec3 pivot = forward * (angles.x > 0 ? toeLength : -heelLength);
    return {sole + heading * pivot + turn * (upward * ankleHeight - pivot), turn,
            std::clamp(sole.z / airborneHeight, 0.0F, 1.0F)};
}

/// How far the hips must sink for a foot on the ground to stay on it.
float sinkToReach(const Trunk& trunk, const PlacedFoot& foot, Side side) {
    const SideJoints joints = jointsOf(side);
    const float leg = boneLength(joints.shin) + boneLength(joints.foot) - 0.004F;
    const Vec3 gap = trunk.lowerPoint(joints.thigh) - foot.ankle;
    const float highest = std::sqrt(std::max(leg * leg - gap.x * gap.x - gap.y * gap.y, 0.25F));
    return std::max(gap.z - highest, 0.0F) * (1 - foot.airborne);
}

/// Works in the hips' space.
void solveLeg(const KeyPose& key, const Trunk& trunk, const PlacedFoot& foot, Side side, Pose& pose) {
    const SideJoints joints = jointsOf(side);
    const Vec3 angles = key(Control::Ankle, side);
    const Vec3 target = clearOfOrigin(glm::conjugate(trunk.hips) * (foot.ankle - trunk.lowerPoint(joints.thigh)));
    const float towardToes = std::clamp(angles.z - key(Control::Hips).z, -60.0F, 60.0F) * 0.7F * (1 - foot.airborne);
    const Vec3 kneeBelow = turnAbout(upward, towardToes - outward(side) * key(Control::Knee, side).x) * forward;
    const GroundBelow ground{glm::conjugate(trunk.hips) * upward, trunk.lowerPoint(joints.thigh).z};
    const BentLimb leg = bendLimb(target, carriedPole(-upward, kneeBelow, target), boneLength(joints.shin),
                                  boneLength(joints.foot), ground);
    pose.rotations[joints.thigh] = glm::conjugate(restFrames()[Joint::Pelvis].rotation) * leg.upper;
    pose.rotations[joints.shin] = leg.lower;

    constexpr Quat flatFoot{0.5F, -0.5F, 0.5F, 0.5F}; // The bone points down and +z forward.
    const Quat grounded = glm::conjugate(trunk.hips * leg.upper * leg.lower) * foot.turn * flatFoot;
    pose.rotations[joints.foot] =
        foot.airborne > 0 ? partWay(grounded, turnAbout(hingeAxis, std::clamp(angles.x, -20.0F, 50.0F)), foot.airborne)
                          : grounded;
}

void solveTrunk(const KeyPose& key, const Trunk& trunk, Pose& pose) {
    const JointFrames& rest = restFrames();
    const Quat hips = trunk.hips * rest[Joint::Hips].rotation;
    const Quat spine = trunk.waist * rest[Joint::Spine].rotation;
    pose.hips = trunk.hipsAt;
    pose.rotations[Joint::Hips] = hips;
    pose.rotations[Joint::Spine] = glm::conjugate(hips) * spine;
    pose.rotations[Joint::Chest] = glm::conjugate(spine) * trunk.chest * rest[Joint::Chest].rotation;

    // The head undoes the body's twist, so that the eyes stay on what is ahead.
    const Vec3 head = key(Control::Head);
    const float twist = key(Control::Hips).z + key(Control::Chest).z;
    const Quat look =
        turnAbout(upward, std::clamp(head.z - twist, -maxHeadTurn, maxHeadTurn)) * leanAndTwist({head.x, head.y, 0});
    pose.rotations[Joint::Head] = glm::conjugate(rest[Joint::Neck].rotation) * look * rest[Joint::Head].rotation;
}

} // namespace

Quat turnAbout(Vec3 axis, float degrees) {
    // Exact sines were a third of the time that the clips take to load. Between whole degrees this is within 1e-5.
    constexpr int period = 720;
    static const auto halfAngles = [] {
        std::array<Vec2, period + 1> table{};
        for (int whole = 0; whole <= period; ++whole) {
            const double half = whole * std::numbers::pi / 360;
            table[whole] = {portable::cos(half), portable::sin(half)};
        }
        return table;
    }();
    const float whole = std::floor(degrees);
    const int index = (static_cast<int>(whole) % period + period) % period;
    const Vec2 half = halfAngles[index] + (halfAngles[index + 1] - halfAngles[index]) * (degrees - whole);
    return {half.x, axis * half.y};
}

void solvePose(const KeyPose& key, Pose& pose) {
    Trunk trunk(key);
    const PlacedFoot left = placeFoot(key, Side::Left);
    const PlacedFoot right = placeFoot(key, Side::Right);
    trunk.hipsAt.z -= std::max(sinkToReach(trunk, left, Side::Left), sinkToReach(trunk, right, Side::Right));
    solveTrunk(key, trunk, pose);
    solveLeg(key, trunk, left, Side::Left, pose);
    solveLeg(key, trunk, right, Side::Right, pose);
    for (const Side side : bothSides) {
        solveArm(key, trunk, side, pose);
    }
}

void completeHands(KeyPose& key) {
    const Trunk trunk(key);
    for (const Side side : bothSides) {
        if (key(Control::HandPin, side).x > 0) {
            key(Control::Hand, side) = pinnedHand(key, trunk, side);
        } else {
            key(Control::HandPoint, side) =
                trunk.upperPoint(jointsOf(side).upperArm) + trunk.chest * key(Control::Hand, side);
        }
    }
}

} // namespace stillwell::content::keying
