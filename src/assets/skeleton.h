#pragma once

#include "base/geometry.h"

#include <glm/gtc/quaternion.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace stillwell {

/// The entries of a pose, numbered as on the disc. Entries 7 to 15 are the face and have no names here.
/// Model space is in metres with z up, the body facing +y (so +x is its right) and its feet at the origin.
/// In a joint's own frame +x runs along the bone.
enum class Joint : std::uint8_t {
    Root = 0, ///< Carries motion only; it never moves the pose.
    Hips = 1,
    Pelvis = 2,
    Spine = 3,
    Chest = 4,
    Neck = 5,
    Head = 6,
    LeftClavicle = 16,
    LeftUpperArm = 17,
    LeftForearm = 18,
    LeftHand = 19,
    LeftFingers = 20,
    LeftForefinger = 21,
    RightClavicle = 22,
    RightUpperArm = 23,
    RightForearm = 24,
    RightHand = 25,
    RightFingers = 26,
    RightForefinger = 27,
    LeftThigh = 28,
    LeftShin = 29,
    LeftFoot = 30,
    RightThigh = 31,
    RightShin = 32,
    RightFoot = 33,
};

inline constexpr std::size_t jointCount = 34;

/// One value for each entry of a pose, indexed by number or by name.
template <typename T>
struct PerJoint : std::array<T, jointCount> {
    using std::array<T, jointCount>::operator[];
    constexpr T& operator[](Joint joint) { return (*this)[static_cast<std::size_t>(joint)]; }
    constexpr const T& operator[](Joint joint) const { return (*this)[static_cast<std::size_t>(joint)]; }
};

/// A parent always comes before its children. The root is its own parent.
inline constexpr PerJoint<std::uint8_t> jointParents{{0,  0,  1,  1,  3, 4,  5,  6,  6,  8,  6, 10,
                                                      6,  12, 6,  6,  5, 16, 17, 18, 19, 19, 5, 22,
                                                      23, 24, 25, 25, 2, 28, 29, 2,  31, 32}};

/// The rotation, relative to its parent, of a joint that a clip has no channel for. Together they stand in an A.
const PerJoint<Quat>& defaultRotations();

/// A rotation followed by a move.
struct RigidTransform {
    Quat rotation{1, 0, 0, 0};
    Vec3 position{0};

    [[nodiscard]] Vec3 apply(Vec3 point) const { return position + rotation * point; }
    [[nodiscard]] RigidTransform inverse() const {
        const Quat back = glm::conjugate(rotation);
        return {back, back * -position};
    }
    /// `inner` first, then this one.
    RigidTransform operator*(const RigidTransform& inner) const {
        return {rotation * inner.rotation, apply(inner.position)};
    }
};

/// A body's proportions.
struct Skeleton {
    /// Each joint's place in its parent's frame. The hips' is where they stand at rest; a pose replaces it.
    PerJoint<Vec3> offsets;
};

/// The proportions of every built-in figure, 1.8 m tall, and of every body in a strike test.
const Skeleton& standardSkeleton();

/// A point that rides on a joint.
struct BodyPoint {
    Joint joint = Joint::Hips;
    Vec3 offset{0}; ///< In the joint's frame.
};

inline constexpr BodyPoint headCentre{Joint::Head, {0.08F, 0, 0.015F}};
/// The ends of the spine's capsule, 0.38 m apart when the back is straight.
inline constexpr BodyPoint spineBottom{Joint::Spine, {-0.04F, 0, 0}};
inline constexpr BodyPoint spineTop{Joint::Chest, {0.17F, 0, 0}};

} // namespace stillwell
