#pragma once

#include "content/builtin/layout/pictures/surfaces.h"
#include "content/builtin/layout/sketch.h"

namespace stillwell::content {

constexpr Paint glowing(Vec3 color) {
    return {.tint = color, .glows = true};
}

/// For parts so thin or small that they are not worth drawing from afar.
constexpr Paint fineDetail(Vec3 color) {
    return {.tint = color, .lightSpacing = 6, .fine = true};
}

constexpr Paint blackIron{.tint = {0.13F, 0.13F, 0.15F}, .lightSpacing = 4};
constexpr Paint dullSteel{.tint = {0.42F, 0.45F, 0.47F}, .lightSpacing = 3};
constexpr Vec3 sodiumLight{1, 0.64F, 0.24F};

/// Pictures on a wall or the ground stand this many metres off it.
constexpr float decalGap = 0.012F;

/// Paint with a picture, which is painted once for each `key`.
inline Paint pictured(const Sketch& sketch, const std::string& key, Picture picture, Paint paint = {}) {
    paint.picture = sketch.blueprint().picture(key, std::move(picture));
    return paint;
}

inline Paint surfaced(const Sketch& sketch, Surface surface, Vec3 tint = Vec3{1}) {
    return surfacePaint(sketch.blueprint(), surface, tint);
}

/// A seed that belongs to the place where a sketch stands, so that copies of a prop differ.
inline std::uint32_t seedAt(const Sketch& sketch) {
    const glm::uvec3 place(glm::ivec3(sketch.toWorld(Vec3{0}) * 10.0F));
    return place.x * 7919 + place.y * 104729 + place.z;
}

} // namespace stillwell::content
