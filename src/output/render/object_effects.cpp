#include "output/render/effects.h"

namespace stillwell::render {
namespace {

constexpr float objectDistance = 70; // metres; the original keeps objects live as far
constexpr float shadowDistance = 40;

Color shadowColor(float opacity) {
    return encodeLight(Vec3{0}, opacity);
}

/// A soft shadow from a figure's feet to its head, which falls `slant` metres aside for each metre of height.
void addBodyShadow(const Stage& stage, const viewer::SceneFigure& figure, const JointFrames& frames, Vec2 slant,
                   float radius, float opacity) {
    const auto placeOf = [&](Joint joint) { return figure.placement.apply(frames[joint].position * figure.scale); };
    const Vec3 head = placeOf(Joint::Head);
    const Vec2 from = (placeOf(Joint::LeftFoot) + placeOf(Joint::RightFoot)) / 2.0F;
    const Vec2 to = Vec2(head) + slant * (head.z - figure.placement.position.z);
    const float grounded = 1 / (1 + std::max(0.0F, figure.placement.position.z - figure.groundHeight));

    const Vec2 downhill = Vec2(figure.groundNormal) / std::max(figure.groundNormal.z, 0.3F);
    const auto sloped = [&](Vec2 offset) { return Vec3{offset, -glm::dot(offset, downhill)}; };
    const Vec2 feet(figure.placement.position);
    const float length = glm::distance(from, to);
    const Vec2 along = length > 0.01F ? (to - from) / length : Vec2{0, 1};
    addSpot(stage.layers.smudges, Vec3{feet, figure.groundHeight + groundClearance} + sloped((from + to) / 2.0F - feet),
            sloped(Vec2{along.y, -along.x} * (radius * figure.scale)),
            sloped(along * (radius * figure.scale + length / 2)), shadowColor(opacity * grounded));
}

/// `place` runs from 0 to 1 across an upright rectangle as one faces it, and up it.
Vec3 onUpright(const RigidTransform& placement, Vec2 size, Vec2 place, float standOff = 0) {
    return placement.apply({(0.5F - place.x) * size.x, standOff, place.y * size.y});
}

/// A row of soft dabs along a tag's line, between two shares of it.
void addSprayedLine(const Stage& stage, const viewer::SceneTag& tag, Vec2 shares, int dabsPerStroke, float radius,
                    Color color) {
    const int dabs = dabsPerStroke * (static_cast<int>(tag.pattern.size()) - 1);
    const float width = radius * std::min(tag.size.x, tag.size.y);
    const Vec3 across = tag.placement.rotation * Vec3{width, 0, 0};
    const glm::ivec2 range = glm::ceil(shares * static_cast<float>(dabs));
    for (int dab = range.x; dab < range.y; ++dab) {
        const std::size_t stroke = dab / dabsPerStroke;
        const float along = static_cast<float>(dab % dabsPerStroke) / static_cast<float>(dabsPerStroke);
        const Vec2 place = glm::mix(tag.pattern[stroke], tag.pattern[stroke + 1], along);
        addSpot(stage.layers.smudges, onUpright(tag.placement, tag.size, place, 0.05F), across, {0, 0, width}, color);
    }
}

} // namespace

void addModel(const Stage& stage, std::string_view name, const RigidTransform& placement, Vec3 scale,
              const BodyLight& light) {
    const auto model = stage.scenery.models.find(name);
    if (model == stage.scenery.models.end()) {
        return;
    }
    for (const ModelQuad& quad : model->second) {
        const Vec3 normal = glm::normalize(placement.rotation * (quad.normal / scale));
        const Vec3 toEye = stage.lens.eye - placement.apply(quad.corners[0] * scale);
        if (glm::dot(normal, toEye) <= 0) {
            continue;
        }
        const Color color = encodeLight(quad.glows ? quad.color : quad.color * light.on(normal, glm::normalize(toEye)));
        const auto corner = [&](int i) {
            return MeshVertex{.position = placement.apply(quad.corners[i] * scale), .prelight = color};
        };
        addQuad(stage.layers.solids, {corner(0), corner(1), corner(2), corner(3)});
    }
}

void addObject(const Stage& stage, const viewer::SceneObject& object) {
    const Vec3 position = object.placement.position;
    const float reach = 1 + glm::length(object.scale) + glm::length(object.footprint);
    if (!stage.lens.sees(position, reach) || stage.lens.depthOf(position) > objectDistance) {
        return;
    }
    addModel(stage, object.model, object.placement, object.scale,
             BodyLight(stage.scenery.atmosphere, position + Vec3{0, 0, 0.8F}));
    if (object.footprint != Vec2{0}) {
        const Quat& turn = object.placement.rotation;
        addSpot(stage.layers.smudges, position + Vec3{0, 0, groundClearance}, turn * Vec3{object.footprint.x, 0, 0},
                turn * Vec3{0, object.footprint.y * 0.8F, 0}, shadowColor(0.9F));
    }
    if (object.beacon != Vec3{0}) {
        const float pulse = 0.5F + 0.12F * std::sin(2 * pi * stage.cycle(1.4));
        addBillboard(stage.layers.glows, stage.lens, position, 0.55F, encodeLight(object.beacon, pulse));
    }
}

void addSolid(const Stage& stage, const CollisionTriangle& triangle) {
    constexpr Vec3 plainColor{0.72F, 0.56F, 0.36F};
    const auto& [a, b, c] = triangle.corners;
    const Vec3 across = glm::cross(b - a, c - a);
    if (across == Vec3{0} || !stage.lens.sees(boundsOf(triangle.corners))) {
        return;
    }
    const Vec3 normal = glm::normalize(across);
    const auto corner = [&](Vec3 position) {
        const Vec3 light = BodyLight(stage.scenery.atmosphere, position).on(normal, -stage.lens.forward);
        return MeshVertex{.position = position, .prelight = encodeLight(plainColor * light)};
    };
    auto& solids = stage.layers.solids;
    solids.insert(solids.end(), {corner(a), corner(b), corner(c)});
    if ((triangle.flags & surface::twoSided) != 0) {
        solids.insert(solids.end(), {corner(a), corner(c), corner(b)});
    }
}

void addPane(const Stage& stage, const viewer::ScenePane& pane) {
    if (!stage.lens.sees(pane.placement.position, glm::length(pane.size))) {
        return;
    }
    const auto corner = [&](float across, float up, float opacity) {
        return MeshVertex{.position = onUpright(pane.placement, pane.size, {across, up}),
                          .prelight = encodeLight({0.62F, 0.82F, 0.95F}, opacity)};
    };
    addQuad(stage.layers.films, {corner(0, 0, 0.12F), corner(1, 0, 0.2F), corner(1, 1, 0.34F), corner(0, 1, 0.2F)});
    // Slanted streaks are how the eye knows glass.
    for (const auto& [start, width] : {std::pair{0.14F, 0.13F}, {0.32F, 0.04F}}) {
        addQuad(stage.layers.films, {corner(start, 0, 0.02F), corner(start + width, 0, 0.02F),
                                     corner(start + width + 0.35F, 1, 0.3F), corner(start + 0.35F, 1, 0.3F)});
    }
}

void addTag(const Stage& stage, const viewer::SceneTag& tag) {
    const Vec3 position = tag.placement.position;
    if (!stage.lens.sees(position, glm::length(tag.size)) || stage.lens.depthOf(position) > objectDistance) {
        return;
    }
    // What is still to spray shows as a pulsing dotted line.
    const float pulse = 0.7F + 0.25F * std::sin(2 * pi * stage.cycle(1.6));
    addSprayedLine(stage, tag, {tag.progress, 1}, 6, 0.03F, encodeLight({1, 0.95F, 0.8F}, pulse));
    const Vec2 sprayed{0, tag.progress};
    addSprayedLine(stage, tag, sprayed, 20, 0.095F, encodeLight(Vec3{0.03F}));
    addSprayedLine(stage, tag, sprayed, 26, 0.052F, encodeLight({0.9F, 0.13F, 0.1F}));
    addSprayedLine(stage, tag, sprayed, 40, 0.016F, encodeLight({1, 0.75F, 0.35F}, 0.6F));
}

void addContactShadow(const Stage& stage, const viewer::SceneFigure& figure, const JointFrames& frames) {
    if (stage.lens.depthOf(figure.placement.position) < shadowDistance) {
        addBodyShadow(stage, figure, frames, {0, 0}, 0.46F, 0.62F);
    }
}

void addCastShadow(const Stage& stage, const viewer::SceneFigure& figure, const JointFrames& frames,
                   const BodyLight& light) {
    const Vec2 away = -Vec2(light.keyDirection) / std::max(light.keyDirection.z, 0.6F);
    const float opacity = std::min(0.45F, 0.4F * glm::length(light.keyColor));
    if (opacity > 0.12F) {
        addBodyShadow(stage, figure, frames, away, 0.36F, opacity);
    }
}

} // namespace stillwell::render
