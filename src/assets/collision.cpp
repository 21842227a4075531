#include "assets/collision.h"

namespace stillwell {

void appendBox(std::vector<CollisionTriangle>& triangles, Vec3 base, Vec3 size, Vec2 forward,
               const CollisionTriangle& look) {
    const Vec3 across = Vec3{forward.y, -forward.x, 0} * (size.x / 2);
    const Vec3 along = Vec3{forward, 0} * (size.y / 2);
    const Vec3 up{0, 0, size.z};
    const std::array<Vec3, 4> foot{base - across - along, base + across - along, base + across + along,
                                   base - across + along};
    const auto addQuad = [&](Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        triangles.push_back({{a, b, c}, look.flags, look.material, look.area});
        triangles.push_back({{a, c, d}, look.flags, look.material, look.area});
    };
    addQuad(foot[3], foot[2], foot[1], foot[0]);
    addQuad(foot[0] + up, foot[1] + up, foot[2] + up, foot[3] + up);
    for (std::size_t side = 0; side < foot.size(); ++side) {
        const Vec3 next = foot[(side + 1) % foot.size()];
        addQuad(foot[side], next, next + up, foot[side] + up);
    }
}

} // namespace stillwell
