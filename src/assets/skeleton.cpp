#include "assets/skeleton.h"

namespace stillwell {

namespace {

// x, y, z, w in 1/10,000. From the Coney project's research pages (CC-BY-SA-4.0).
constexpr std::array<std::array<float, 4>, jointCount> defaultRotationTable{{
    {0, 0, 0, 10000},           {-4912, -5087, 4912, 5087}, {-5000, 5000, -5000, 5000}, {4793, -5199, 5199, -4793},
    {0, -298, 0, 9996},         {0, -1757, 0, 9844},        {0, 1172, 0, 9931},         {5274, -4710, 4710, 5274},
    {6590, 0, 7521, 0},         {0, -2983, 0, 9545},        {6081, -5780, 3635, 4050},  {0, 6425, 0, 7663},
    {4043, -3602, 5801, 6085},  {-36, -6166, 54, 7873},     {7393, 0, 6733, 0},         {5247, -4805, 4743, 5186},
    {6200, -7643, -1281, 1227}, {452, -282, 1112, 9924},    {0, 1174, 0, 9931},         {-6951, -567, 262, 7162},
    {-4, -2858, 1, 9583},       {-811, -3223, -30, 9431},   {-6200, -7643, 1281, 1227}, {-452, -282, -1112, 9924},
    {0, 1174, 0, 9931},         {6951, -567, -262, 7162},   {4, -2858, -1, 9583},       {811, -3223, 30, 9431},
    {-66, -1154, 9910, -678},   {0, 340, 0, 9994},          {-30, -194, -700, 9974},    {-66, 1154, 9910, 678},
    {0, 340, 0, 9994},          {30, -194, 700, 9974},
}};

Skeleton makeStandardSkeleton() {
    Skeleton skeleton{};
    PerJoint<Vec3>& offsets = skeleton.offsets;
    offsets.fill(Vec3{0});
    offsets[Joint::Hips] = {0, 0, 0.96F};
    offsets[Joint::Spine] = {-0.003F, -0.10F, 0};
    offsets[Joint::Chest] = {0.17F, 0, 0};
    offsets[Joint::Neck] = {0.27F, 0, 0};
    offsets[Joint::Head] = {0.095F, 0, 0};
    offsets[Joint::LeftClavicle] = {-0.015F, -0.04F, 0.015F};
    offsets[Joint::RightClavicle] = {-0.015F, 0.04F, 0.015F};
    offsets[Joint::LeftUpperArm] = offsets[Joint::RightUpperArm] = {0.165F, 0, 0};
    offsets[Joint::LeftForearm] = offsets[Joint::RightForearm] = {0.29F, 0, 0};
    offsets[Joint::LeftHand] = offsets[Joint::RightHand] = {0.26F, 0, 0};
    offsets[Joint::LeftFingers] = offsets[Joint::RightFingers] = {0.095F, 0, 0};
    offsets[Joint::LeftForefinger] = {0.095F, 0.03F, 0};
    offsets[Joint::RightForefinger] = {0.095F, -0.03F, 0};
    offsets[Joint::LeftThigh] = {0, -0.095F, 0};
    offsets[Joint::RightThigh] = {0, 0.095F, 0};
    offsets[Joint::LeftShin] = offsets[Joint::RightShin] = {0.45F, 0, 0};
    offsets[Joint::LeftFoot] = offsets[Joint::RightFoot] = {0.435F, 0, 0};
    return skeleton;
}

} // namespace

const PerJoint<Quat>& defaultRotations() {
    static const PerJoint<Quat> rotations = [] {
        PerJoint<Quat> result{};
        for (std::size_t joint = 0; joint < jointCount; ++joint) {
            const auto [x, y, z, w] = defaultRotationTable[joint];
            result[joint] = glm::normalize(Quat{w, x, y, z});
        }
        return result;
    }();
    return rotations;
}

const Skeleton& standardSkeleton() {
    static const Skeleton skeleton = makeStandardSkeleton();
    return skeleton;
}

} // namespace stillwell
