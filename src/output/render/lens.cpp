#include "output/render/lens.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace stillwell::render {
namespace {

constexpr float nearClip = 0.1F;
constexpr float backdropFarClip = 100'000;
constexpr float skylineNearClip = 39; // metres, as in the original
constexpr float skylineFarClip = 560;

Mat4 perspective(Vec2 spread, float farthest, float nearest = nearClip) {
    const Vec2 half = spread * nearest;
    return glm::frustum(-half.x, half.x, -half.y, half.y, nearest, farthest);
}

Vec3 directionOr(Vec3 vector, Vec3 fallback) {
    return glm::length(vector) > 1e-5F ? glm::normalize(vector) : fallback;
}

} // namespace

Rect viewArea(glm::ivec2 pictureSize, int index, int count) {
    const int along = pictureSize.x >= pictureSize.y ? 0 : 1;
    glm::ivec2 start{0};
    glm::ivec2 end = pictureSize;
    start[along] = pictureSize[along] * index / count;
    end[along] = pictureSize[along] * (index + 1) / count;
    const Vec2 corner(start);
    const Vec2 size(glm::max(end - start, 1));
    return {corner.x, corner.y, size.x, size.y};
}

Lens::Lens(const viewer::SceneView& view, const Rect& area, float farthest)
    : eye(view.eye), forward(directionOr(view.target - view.eye, {0, 1, 0})),
      right(directionOr(glm::cross(forward, {0, 0, 1}), {1, 0, 0})), up(glm::cross(right, forward)), farClip(farthest) {
    // The largest 4:3 frame that fits the area gets the view's field; the rest of the area shows more world.
    const float framedWidth = std::min(area.width, area.height * 4 / 3);
    focalLength = framedWidth / 2 / std::tan(toRadians(view.fieldOfView) / 2);
    spread = Vec2{area.width, area.height} / (2 * focalLength);
    sides_ = {glm::normalize(forward * spread.x + right), glm::normalize(forward * spread.x - right),
              glm::normalize(forward * spread.y + up), glm::normalize(forward * spread.y - up)};
}

Mat4 Lens::worldToClip() const {
    return glm::translate(perspective(spread, farClip) * glm::lookAt(Vec3{0}, forward, up), -eye);
}

Mat4 Lens::backdropToClip() const {
    return perspective(spread, backdropFarClip) * glm::lookAt(Vec3{0}, forward, up);
}

Mat4 Lens::skylineToClip() const {
    return glm::translate(perspective(spread, skylineFarClip, skylineNearClip) * glm::lookAt(Vec3{0}, forward, up),
                          -eye);
}

bool Lens::sees(Vec3 centre, float radius) const {
    return depthOf(centre) - radius < farClip &&
           std::ranges::all_of(sides_, [&](Vec3 side) { return glm::dot(centre - eye, side) > -radius; });
}

bool Lens::sees(const Bounds& bounds) const {
    const Vec3 offset = centreOf(bounds) - eye;
    const Vec3 half = (bounds.high - bounds.low) * 0.5F;
    const auto reachAlong = [&](Vec3 normal) { return glm::dot(offset, normal) + glm::dot(half, glm::abs(normal)); };
    return -reachAlong(-forward) < farClip &&
           std::ranges::all_of(sides_, [&](Vec3 side) { return reachAlong(side) > 0; });
}

} // namespace stillwell::render
