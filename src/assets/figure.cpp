#include "assets/figure.h"

#include <cmath>

namespace stillwell {
namespace {

/// What keeps the feet on the ground in a clip that was made for other legs.
float hipScale(const Figure& figure, const Clip& clip) {
    constexpr float importedHipHeight = 1.04F; // m, as Rembrandt walks
    if (clip.imported && figure.animations) {
        return 1;
    }
    return figure.skeleton.offsets[Joint::Hips].z /
           (clip.imported ? importedHipHeight : standardSkeleton().offsets[Joint::Hips].z);
}

} // namespace

Pose figurePose(const Figure& figure, const AnimationSet& simulated, const AnimationState& state, float ahead,
                double clock) {
    const auto sample = [&](ClipId id, float time, float speed) {
        const Clip& timed = simulated[id];
        const Clip* own = figure.animations ? figure.animations->find(id) : nullptr;
        if (own != nullptr) {
            const bool onTheSpot = timed.loops && timed.rootSteps.empty() && speed == 1;
            time = onTheSpot ? static_cast<float>(std::fmod(clock, own->length)) : time * own->length / timed.length;
        }
        const Clip& drawn = own != nullptr ? *own : timed;
        Pose pose = samplePose(drawn, time);
        pose.hips *= hipScale(figure, drawn);
        return pose;
    };
    const Pose pose = sample(state.clip, state.time + ahead * state.speed, state.speed);
    const float weight = state.weight(ahead);
    return weight < 1 ? blendPoses(sample(state.previous, state.previousTime + ahead, 1), pose, weight) : pose;
}

PerJoint<SkinMatrix> skinMatrices(const Figure& figure, const JointFrames& frames, const RigidTransform& placement,
                                  float scale) {
    const glm::mat3 turn = glm::mat3_cast(placement.rotation) * scale;
    PerJoint<SkinMatrix> matrices{};
    for (std::size_t joint = 0; joint < jointCount; ++joint) {
        const RigidTransform skin = frames[joint] * figure.inverseBind[joint];
        const glm::mat3 basis = glm::mat3_cast(placement.rotation * skin.rotation) * scale;
        const Vec3 origin = placement.position + turn * skin.position;
        matrices[joint] = {{{basis[0].x, basis[1].x, basis[2].x, origin.x},
                            {basis[0].y, basis[1].y, basis[2].y, origin.y},
                            {basis[0].z, basis[1].z, basis[2].z, origin.z}}};
    }
    return matrices;
}

} // namespace stillwell
