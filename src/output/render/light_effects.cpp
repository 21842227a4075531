#include "output/render/effects.h"

#include <algorithm>

namespace stillwell::render {
namespace {

constexpr float rippleTile = 5; // metres

Vec3 hueOf(const Light& light) {
    return light.color / std::max({light.color.x, light.color.y, light.color.z, 0.01F});
}

void addHalo(const Stage& stage, const Light& light) {
    // It is pulled toward the eye, so that the fitting and the wall behind it do not cut it off.
    const Vec3 toEye = stage.lens.eye - light.position;
    const float distance = glm::length(toEye);
    const float presence = glm::smoothstep(light.halo, 3 * light.halo, distance);
    if (presence > 0 && stage.lens.sees(light.position, light.halo)) {
        addBillboard(stage.layers.glows, stage.lens, light.position + toEye * (0.7F * light.halo / distance),
                     light.halo, encodeLight(hueOf(light), light.haze * presence));
    }
}

/// The lit air under a spot light: the lower half of a glow, narrowed toward the lamp.
void addShaft(const Stage& stage, const Light& light) {
    const Vec3 toEye = stage.lens.eye - light.position;
    const Vec3 across = glm::cross(toEye, light.aim);
    const float length = 0.6F * light.range;
    const float presence = stage.garnish * glm::smoothstep(length, 2 * length, glm::length(across));
    if (presence <= 0 || !stage.lens.sees(light.position, length)) {
        return;
    }
    const Vec3 end = light.position + light.aim * length;
    const Vec3 half = glm::normalize(across) * (0.5F * length);
    const Color color = encodeLight(hueOf(light), 0.34F * presence);
    const MeshVertex lamp{light.position, {}, {0.5F, 0.5F}, color};
    const MeshVertex middle{end, {}, {0.5F, 0.96F}, color};
    const Color none = color.withAlpha(0);
    addQuad(stage.layers.glows, {lamp, {end - half, {}, {0.2F, 1}, none}, middle, {end + half, {}, {0.8F, 1}, none}});
}

/// Rough wet ground draws a light out into a streak that points at the eye.
void addReflection(const Stage& stage, const Light& light, float ground) {
    const float eyeHeight = stage.lens.eye.z - ground;
    const float lightHeight = light.position.z - ground;
    const Vec2 offset = Vec2(light.position) - Vec2(stage.lens.eye);
    const float distance = glm::length(offset);
    if (eyeHeight <= 0 || lightHeight <= 0 || distance < 1) {
        return;
    }
    const float mirrored = eyeHeight / (eyeHeight + lightHeight);
    const float grazing = glm::smoothstep(1.1F, 2.8F, distance / (eyeHeight + lightHeight));
    if (grazing < 0.1F || !stage.lens.sees({Vec2(stage.lens.eye) + offset * mirrored, ground}, distance / 2)) {
        return;
    }
    const Color color = encodeLight(hueOf(light), 0.75F * (grazing - 0.1F) * stage.garnish);
    const Vec2 across = Vec2{offset.y, -offset.x} / distance * (0.62F * light.glint);
    const auto corner = [&](float share, float side, float along) {
        const Vec2 place = Vec2(stage.lens.eye) + offset * share + across * (side * (0.25F + 0.75F * share));
        return MeshVertex{{place, ground + groundClearance}, place / rippleTile, {0.5F + side / 2, along}, color};
    };
    // A hexagon leaves out the corners, where the spot has faded to nothing.
    const float start = 0.45F * mirrored;
    const MeshVertex left = corner(mirrored, -1.15F, 0.5F);
    const MeshVertex right = corner(mirrored, 1.15F, 0.5F);
    addQuad(stage.layers.reflections, {corner(start, -0.58F, 1), corner(start, 0.58F, 1), right, left});
    addQuad(stage.layers.reflections, {left, right, corner(1, 0.58F, 0), corner(1, -0.58F, 0)});
}

/// A band between two circles, each given as radius and height.
void addBand(std::vector<MeshVertex>& layer, Vec3 centre, Vec2 first, Color firstColor, Vec2 second,
             Color secondColor) {
    constexpr int segments = 32;
    const auto corner = [&](int segment, Vec2 circle, Color color) {
        const float angle = 2 * pi * static_cast<float>(segment) / segments;
        const Vec3 offset{std::cos(angle) * circle.x, std::sin(angle) * circle.x, circle.y};
        return MeshVertex{centre + offset, {}, {0.5F, 0.5F}, color};
    };
    for (int i = 0; i < segments; ++i) {
        addQuad(layer, {corner(i, first, firstColor), corner(i + 1, first, firstColor),
                        corner(i + 1, second, secondColor), corner(i, second, secondColor)});
    }
}

} // namespace

void addLightEffects(const Stage& stage, const Light& light) {
    if (light.halo > 0) {
        addHalo(stage, light);
    }
    if (light.halo > 0 && light.aim != Vec3{0}) {
        addShaft(stage, light);
    }
    if (light.glint > 0 && stage.garnish > 0 && stage.scenery.atmosphere.wetGround) {
        addReflection(stage, light, *stage.scenery.atmosphere.wetGround);
    }
}

void addMarker(const Stage& stage, const viewer::SceneMarker& marker) {
    constexpr float radius = 0.8F;
    if (!stage.lens.sees(marker.position, 4)) {
        return;
    }
    auto& glows = stage.layers.glows;
    const Vec3 centre = marker.position + Vec3{0, 0, 2 * groundClearance};
    const auto shade = [&](float opacity) { return encodeLight(marker.color, opacity); };
    addBand(glows, centre, {radius - 0.06F, 0}, shade(1), {radius, 0}, shade(1));
    addBand(glows, centre, {radius, 0}, shade(0.34F), {radius, 0.45F}, shade(0.12F));
    addBand(glows, centre, {radius, 0.45F}, shade(0.12F), {radius, 1.7F}, shade(0));
    const float rise = stage.cycle(1.8);
    const Color rising = shade(0.6F * (1 - rise) * (1 - rise));
    addBand(glows, centre, {radius, 1.5F * rise}, rising, {radius, 1.5F * rise + 0.035F}, rising);
    addSpot(glows, centre, {2 * radius, 0, 0}, {0, 2 * radius, 0}, shade(0.6F));
    // A tall gleam finds the eye from the far end of a street.
    const float distant = glm::smoothstep(8.0F, 25.0F, stage.lens.depthOf(centre));
    addSpot(glows, centre, stage.lens.right * radius, {0, 0, 6}, shade(0.8F * distant));
}

} // namespace stillwell::render
