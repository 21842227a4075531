#include "assets/figure.h"

namespace stillwell {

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
