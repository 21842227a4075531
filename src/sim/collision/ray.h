#pragma once

#include "sim/collision/collision.h"

namespace stillwell::sim {

struct Ray {
    Vec3 from{};
    Vec3 direction{0, 0, -1}; ///< A unit vector.
    float length = 0;

    static Ray between(Vec3 from, Vec3 to);
    static Ray down(Vec3 from, float length) { return {from, {0, 0, -1}, length}; }
    [[nodiscard]] Vec3 at(float distance) const { return from + direction * distance; }
};

struct RayHit {
    float distance = 0;
    Vec3 point{};
    Vec3 normal{}; ///< Toward the ray.
    Surface surface;
};

/// What stops a ray.
enum class Stops : std::uint8_t {
    Anything,
    Camera, ///< Not open fences, nor faces that the camera ignores.
    Sight,  ///< Not open fences, nor glass.
    Level,  ///< Nothing that was added in play.
};

std::optional<RayHit> castRay(const Collision& collision, const Ray& ray, Stops stops = Stops::Anything);

/// Whether nothing lies between the chests of two people who stand at these points.
bool clearBetween(const Collision& collision, Vec3 feet, Vec3 otherFeet, Stops stops = Stops::Anything);

/// The ground under a point, looking from a metre above it; the point itself if there is none.
Vec3 droppedToGround(const Collision& collision, Vec3 point);

} // namespace stillwell::sim
