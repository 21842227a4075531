#include "output/render/effects.h"

namespace stillwell::render {
namespace {

constexpr float objectDistance = 70; // metres; the original keeps objects live as far
constexpr float shadowDistance = 40;

Color shadowColor(float opacity) {
    return encodeLight(Vec3{0}, opacity);
}

/// A soft shadow on level ground that covers the line between two points.
void addShadowBetween(const Stage& stage, Vec2 from, Vec2 to, float height, float radius, float opacity) {
    const float length = glm::distance(from, to);
    const Vec2 along = length > 0.01F ? (to - from) / length : Vec2{0, 1};
    addSpot(stage.layers.smudges, {(from + to) / 2.0F, height + groundClearance}, Vec3{along.y, -along.x, 0} * radius,
            Vec3{along, 0} * (radius + length / 2), shadowColor(opacity));
}

void addGlass(const Stage& stage, const viewer::ScenePanel& panel) {
    const auto corner = [&](float across, float up, float opacity) {
        const Vec3 position = panel.placement.apply({(0.5F - across) * panel.size.x, 0, up * panel.size.y});
        return MeshVertex{.position = position, .prelight = encodeLight({0.62F, 0.82F, 0.95F}, opacity)};
    };
    addQuad(stage.layers.films, {corner(0, 0, 0.12F), corner(1, 0, 0.2F), corner(1, 1, 0.34F), corner(0, 1, 0.2F)});
    // Slanted streaks are how the eye knows glass.
    for (const auto& [start, width] : {std::pair{0.14F, 0.13F}, {0.32F, 0.04F}}) {
        addQuad(stage.layers.films, {corner(start, 0, 0.02F), corner(start + width, 0, 0.02F),
                                     corner(start + width + 0.35F, 1, 0.3F), corner(start + 0.35F, 1, 0.3F)});
    }
}

/// The sprayed part is drawn whole, and the rest as a pulsing ghost that shows where to spray.
void addTag(const Stage& stage, const viewer::ScenePanel& panel) {
    const Vec3 facing = panel.placement.rotation * Vec3{0, 1, 0};
    const Vec3 light = BodyLight(stage.scenery.atmosphere, panel.placement.position + Vec3{0, 0, 1}).on(facing, facing);
    const auto addStrip = [&](float from, float to, Color color) {
        const auto corner = [&](float across, float up) {
            const Vec3 local{(0.5F - across) * panel.size.x, 0.03F, up * panel.size.y};
            return MeshVertex{panel.placement.apply(local), {across, 1 - up}, {}, color};
        };
        addQuad(stage.layers.tags, {corner(from, 0), corner(to, 0), corner(to, 1), corner(from, 1)});
    };
    addStrip(0, panel.progress, encodeLight(light));
    addStrip(panel.progress, 1, encodeLight(Vec3{2}, 0.2F + 0.07F * std::sin(2 * pi * stage.cycle(1.6))));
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

void addPanel(const Stage& stage, const viewer::ScenePanel& panel) {
    if (!stage.lens.sees(panel.placement.position, glm::length(panel.size))) {
        return;
    }
    if (panel.kind == viewer::ScenePanel::Kind::Glass) {
        addGlass(stage, panel);
    } else {
        addTag(stage, panel);
    }
}

void addFigureShadow(const Stage& stage, const viewer::SceneFigure& figure, const JointFrames& frames,
                     const BodyLight& light) {
    if (stage.lens.depthOf(figure.placement.position) > shadowDistance) {
        return;
    }
    const auto placeOf = [&](Joint joint) { return figure.placement.apply(frames[joint].position * figure.scale); };
    const Vec3 head = placeOf(Joint::Head);
    const Vec2 feet = (placeOf(Joint::LeftFoot) + placeOf(Joint::RightFoot)) / 2.0F;
    const float ground = figure.groundHeight;
    const float grounded = 1 / (1 + std::max(0.0F, figure.placement.position.z - ground));
    addShadowBetween(stage, feet, head, ground, 0.52F * figure.scale, 0.55F * grounded);

    // A longer, fainter one falls away from the key light.
    const Vec2 away = -Vec2(light.keyDirection) / std::max(light.keyDirection.z, 0.6F);
    const float strength = std::min(0.45F, 0.4F * glm::length(light.keyColor)) * grounded;
    if (strength > 0.12F && stage.lens.depthOf(head) < shadowDistance / 3) {
        addShadowBetween(stage, feet, Vec2(head) + away * (head.z - ground), ground, 0.4F * figure.scale, strength);
    }
}

} // namespace stillwell::render
