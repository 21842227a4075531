#pragma once

#include "assets/collision.h"
#include "base/geometry.h"
#include "base/image.h"

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace stillwell {

/// Holds nothing, so that it becomes exactly what is first included in it.
constexpr Bounds emptyBounds{Vec3{std::numeric_limits<float>::max()}, Vec3{std::numeric_limits<float>::lowest()}};

inline Bounds merged(const Bounds& a, const Bounds& b) {
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

inline Bounds boundsOf(std::span<const Vec3> points) {
    Bounds bounds = emptyBounds;
    for (const Vec3& point : points) {
        bounds = bounds.including(point);
    }
    return bounds;
}

inline Vec3 centreOf(const Bounds& bounds) {
    return (bounds.low + bounds.high) * 0.5F;
}

inline float distanceTo(const Bounds& bounds, Vec3 point) {
    return glm::distance(point, glm::clamp(point, bounds.low, bounds.high));
}

struct Texture {
    Image image;
    bool grainy = false;  ///< Mostly noise, so it loses little when a renderer in a hurry does not filter it.
    bool clamped = false; ///< Its edge texels go on for ever. Otherwise it repeats.
    /// If not 0, the image is so many pictures, each under the last, which are drawn in one call. A vertex chooses
    /// among them by its `lightmapUv.x`.
    int layers = 0;
};

/// How a surface meets what is behind it, in drawing order.
enum class Blend : std::uint8_t {
    Opaque,
    Cutout, ///< Opaque where alpha is over a half, and absent elsewhere.
    Alpha,
    Additive,
};

struct Material {
    static constexpr int untextured = -1;

    int texture = untextured; ///< Index into `Scenery::textures`.
    Blend blend = Blend::Opaque;
    bool lightmapped = false; ///< If so, the corners of a triangle share one prelight.
    /// Stains and graffiti lie in the plane of their wall. A higher coat is drawn later, and wins a tie in depth.
    std::uint8_t coat = 0;

    auto operator<=>(const Material&) const = default;
};

/// Light is stored with 128 as full, as on the disc, so that it can reach twice a surface's own colour.
inline Color encodeLight(Vec3 light, float opacity = 1) {
    const Vec3 bytes = light * 127.5F + 0.5F;
    return {Color::channel(bytes.x), Color::channel(bytes.y), Color::channel(bytes.z), Color::channel(opacity * 255)};
}

inline Vec3 decodeLight(Color stored) {
    return Vec3(stored.r, stored.g, stored.b) / 127.5F;
}

/// It is drawn as texture x prelight x lightmap.
struct MeshVertex {
    Vec3 position{};
    Vec2 uv{};
    Vec2 lightmapUv{};
    Color prelight; ///< See `encodeLight`.
};

/// Triangles of one material that lie together, so that they are culled together.
struct MeshPart {
    Material material;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    Bounds bounds = emptyBounds;
    float drawDistance = std::numeric_limits<float>::max(); ///< Metres. Fine detail is left out beyond it.
};

/// Triangles wind anticlockwise seen from the front, and their backs are not drawn.
struct Mesh {
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<MeshPart> parts; ///< Those of one material are adjacent.
};

} // namespace stillwell
