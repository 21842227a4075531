#include "output/render/effects.h"

namespace stillwell::render {

void addRing(const Stage& stage, const viewer::SceneRing& ring, const viewer::SceneFigure& figure) {
    constexpr float width = 0.075F;        // m
    constexpr float start = toRadians(60); // to the right of the side nearest the camera
    constexpr float piecesInACircle = 64;
    const Vec3 centre{Vec2(figure.placement.position), figure.groundHeight + 3 * groundClearance};
    if (!stage.lens.sees(centre, ring.radius)) {
        return;
    }
    const Vec2 right(stage.lens.right);
    const Vec2 nearward{right.y, -right.x};
    const Vec2 downhill = Vec2(figure.groundNormal) / std::max(figure.groundNormal.z, 0.3F);
    const auto addArc = [&](float from, float to, Color color) {
        const Color light = encodeLight(Vec3(color.r, color.g, color.b) / 255.0F, ring.opacity * color.a / 255);
        const int pieces = static_cast<int>(std::ceil((to - from) * piecesInACircle));
        const auto corner = [&](int piece, float radius) {
            const float angle = start - 2 * pi * glm::mix(from, to, static_cast<float>(piece) / pieces);
            const Vec2 offset = (nearward * std::cos(angle) + right * std::sin(angle)) * radius;
            return MeshVertex{.position = centre + Vec3{offset, -glm::dot(offset, downhill)}, .prelight = light};
        };
        for (int i = 0; i < pieces; ++i) {
            addQuad(stage.layers.films, {corner(i, ring.radius - width), corner(i, ring.radius),
                                         corner(i + 1, ring.radius), corner(i + 1, ring.radius - width)});
        }
    };
    addArc(0, ring.fill * ring.capacity, ring.color);
    addArc(ring.fill * ring.capacity, ring.capacity, black);
    addArc(ring.capacity, 1, {60, 60, 60, 170});
}

} // namespace stillwell::render
