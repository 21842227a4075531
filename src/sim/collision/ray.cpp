#include "sim/collision/ray.h"

#include "sim/collision/shapes.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

bool stopsRay(const Surface& met, Stops stops) {
    const CollisionTriangle& triangle = met.face->triangle;
    const bool openFence = triangle.material == material::lowFence || triangle.material == material::chainLink ||
                           triangle.material == material::railing;
    switch (stops) {
    case Stops::Camera: return !openFence && (triangle.flags & surface::cameraIgnores) == 0;
    case Stops::Sight: return !openFence && triangle.material != material::glass;
    case Stops::Level: return met.owner == Handle::None;
    case Stops::Anything: break;
    }
    return true;
}

} // namespace

Ray Ray::between(Vec3 from, Vec3 to) {
    const float length = glm::distance(from, to);
    return length > 0 ? Ray{from, (to - from) / length, length} : Ray{from};
}

std::optional<RayHit> castRay(const Collision& collision, const Ray& ray, Stops stops) {
    std::optional<RayHit> nearest;
    collision.forEachIn(Bounds::between(ray.from, ray.at(ray.length)), [&](const Surface& met) {
        const Vec3 normal = normalToward(ray.from, *met.face);
        const float closing = -glm::dot(normal, ray.direction);
        if (!met.enabled || closing < 1e-6F) {
            return;
        }
        const float distance = glm::dot(normal, ray.from - met.face->triangle.corners[0]) / closing;
        const bool nearer = nearest ? distance < nearest->distance : distance <= ray.length;
        if (nearer && projectsInto(ray.at(distance), *met.face) && stopsRay(met, stops)) {
            nearest = RayHit{distance, ray.at(distance), normal, met};
        }
    });
    return nearest;
}

bool clearBetween(const Collision& collision, Vec3 feet, Vec3 otherFeet, Stops stops) {
    constexpr Vec3 chest{0, 0, 1.3F};
    return !castRay(collision, Ray::between(feet + chest, otherFeet + chest), stops);
}

Vec3 droppedToGround(const Collision& collision, Vec3 point) {
    constexpr float anyDepth = 1e5F;
    const auto ground = castRay(collision, Ray::down(point + upward, anyDepth));
    return ground ? ground->point : point;
}

} // namespace stillwell::sim
