#include "content/builtin/layout/sketch.h"

#include "base/portable_math.h"
#include "content/builtin/layout/statement.h"

#include <algorithm>

namespace stillwell::content {
namespace {

/// Zero for a face without area.
Vec3 normalOf(const Corners& corners) {
    const Vec3 across = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
    const float length = glm::length(across);
    return length > 1e-9F ? across / length : Vec3{0};
}

/// Two unit vectors that make a right-handed frame with `axis`, the first of them level.
std::pair<Vec3, Vec3> frameAround(Vec3 axis) {
    const Vec3 side = std::abs(axis.z) > 0.999F ? Vec3{1, 0, 0} : glm::normalize(Vec3{-axis.y, axis.x, 0});
    return {side, glm::cross(axis, side)};
}

Corners rectangleAround(Vec3 centre, Vec3 halfX, Vec3 halfY) {
    return {centre - halfX - halfY, centre + halfX - halfY, centre + halfX + halfY, centre - halfX + halfY};
}

Corners levelRectangle(Vec3 centre, Vec2 size) {
    return rectangleAround(centre, {size.x / 2, 0, 0}, {0, size.y / 2, 0});
}

/// The four sides, then the top and the bottom.
std::array<Corners, 6> hullSides(const Corners& low, const Corners& high) {
    return {{{low[0], low[1], high[1], high[0]},
             {low[1], low[2], high[2], high[1]},
             {low[2], low[3], high[3], high[2]},
             {low[3], low[0], high[0], high[3]},
             high,
             {low[3], low[2], low[1], low[0]}}};
}

std::array<Corners, 6> boxSides(Vec3 at, Vec3 size) {
    return hullSides(levelRectangle(at, size), levelRectangle(at + Vec3{0, 0, size.z}, size));
}

/// In metres. On a wall it measures height, so that a grid reads as a ruler.
Vec2 projectedUv(Vec3 point, Vec3 normal) {
    if (std::abs(normal.z) > 0.7F) {
        return {point.x, -point.y};
    }
    return {glm::dot(point, frameAround(normal).first), -point.z};
}

/// The normal, as (outward, upward), at one end of a profile's segment. It is smoothed across a gentle bend.
Vec2 profileNormal(std::span<const Vec2> profile, std::size_t segment, std::size_t neighbour) {
    const auto flat = [&](std::size_t i) {
        const Vec2 along = profile[i + 1] - profile[i];
        return along == Vec2{0} ? along : glm::normalize(Vec2{along.y, -along.x});
    };
    const bool gentle = neighbour < profile.size() - 1 && glm::dot(flat(segment), flat(neighbour)) > 0.7F;
    return gentle ? glm::normalize(flat(segment) + flat(neighbour)) : flat(segment);
}

/// Carries (radius, height) pairs round an axis.
struct Spindle {
    Vec3 axis;
    std::vector<Vec3> spokes;

    Spindle(Vec3 direction, int segments) : axis(direction) {
        const auto [side, front] = frameAround(axis);
        for (int i = 0; i < segments; ++i) {
            const Vec2 turn = unitCircle(360.0F * static_cast<float>(i) / static_cast<float>(segments));
            spokes.push_back(side * turn.x + front * turn.y);
        }
    }

    [[nodiscard]] Corners facet(Vec3 at, Vec2 low, Vec2 high, std::size_t spoke) const {
        const auto place = [&](Vec2 point, std::size_t i) {
            return at + spokes[i % spokes.size()] * point.x + axis * point.y;
        };
        return {place(low, spoke), place(low, spoke + 1), place(high, spoke + 1), place(high, spoke)};
    }
};

bool castsShadow(const Paint& paint) {
    return paint.blend == Blend::Opaque && !paint.glows;
}

} // namespace

Vec2 unitCircle(float degrees) {
    const double radians = degrees * (std::numbers::pi / 180);
    // Quarter turns are made exact, so that turned walls stay on their planes.
    const auto tidy = [](double value) { return std::abs(value) < 1e-12 ? 0.0F : static_cast<float>(value); };
    return {tidy(portable::cos(radians)), tidy(portable::sin(radians))};
}

Sketch Sketch::moved(Vec3 at, float yaw) const {
    Sketch copy = *this;
    copy.origin_ = toWorld(at);
    copy.yaw_ += yaw;
    copy.right_ = unitCircle(copy.yaw_);
    return copy;
}

Sketch Sketch::solid(std::optional<Collider> collider) const {
    Sketch copy = *this;
    copy.collider_ = collider;
    return copy;
}

Vec3 Sketch::turned(Vec3 direction) const {
    return {right_ * direction.x + Vec2{-right_.y, right_.x} * direction.y, direction.z};
}

Corners Sketch::toWorld(const Corners& corners) const {
    return {toWorld(corners[0]), toWorld(corners[1]), toWorld(corners[2]), toWorld(corners[3])};
}

DrawnFace* Sketch::addFace(const Corners& corners, const Paint& paint, int owner) const {
    const Corners placed = toWorld(corners);
    const Vec3 normal = normalOf(placed);
    if (++blueprint_->facesAskedFor > maxLayoutFaces) {
        refuse("the layout passes its limit of {} faces here; use fewer shapes, repeats or segments", maxLayoutFaces);
    }
    if (normal == Vec3{0}) {
        return nullptr;
    }
    DrawnFace face{placed, {normal, normal, normal, normal}, {{{0, 1}, {1, 1}, {1, 0}, {0, 0}}}, paint, owner};
    const float tileSize = paint.picture == Paint::plain ? 0 : blueprint_->pictures[paint.picture].tileSize;
    if (tileSize > 0) {
        std::ranges::transform(placed, face.uvs.begin(),
                               [&](Vec3 corner) { return projectedUv(corner, normal) * (paint.density / tileSize); });
    }
    if (collider_) {
        addCollision(corners, *collider_);
    }
    return &blueprint_->faces.emplace_back(face);
}

void Sketch::addCollision(const Corners& corners, const Collider& collider) const {
    const auto [a, b, c, d] = toWorld(corners);
    for (const std::array<Vec3, 3>& triangle : {std::array{a, b, c}, std::array{a, c, d}}) {
        if (glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]) != Vec3{0}) {
            triangles_->push_back({triangle, collider.flags, collider.material, collider.area});
        }
    }
}

void Sketch::addOccluder(std::span<const Corners> sides) const {
    Occluder& occluder = blueprint_->occluders.emplace_back();
    occluder.planes.reserve(sides.size());
    for (const Corners& side : sides) {
        const Corners placed = toWorld(side);
        occluder.bounds = merged(occluder.bounds, boundsOf(placed));
        if (const Vec3 normal = normalOf(placed); normal != Vec3{0}) {
            occluder.planes.emplace_back(normal, -glm::dot(normal, placed[0]));
        }
    }
}

void Sketch::addBody(std::span<const Corners> sides, const Paint& paint) const {
    int owner = DrawnFace::noOwner;
    if (castsShadow(paint)) {
        owner = static_cast<int>(blueprint_->occluders.size());
        addOccluder(sides);
    }
    for (const Corners& side : sides) {
        addFace(side, paint, owner);
    }
}

void Sketch::quad(const Corners& corners, const Paint& paint) const {
    addFace(corners, paint, DrawnFace::noOwner);
}

void Sketch::sheet(const Corners& corners, const Paint& paint) const {
    quad(corners, paint);
    quad({corners[1], corners[0], corners[3], corners[2]}, paint);
}

void Sketch::panel(Vec3 at, Vec2 size, const Paint& paint) const {
    const Vec3 halfUp{0, 0, size.y / 2};
    quad(rectangleAround(at + halfUp, {-size.x / 2, 0, 0}, halfUp), paint);
}

void Sketch::mat(Vec3 at, Vec2 size, const Paint& paint) const {
    quad(levelRectangle(at, size), paint);
}

void Sketch::box(Vec3 at, Vec3 size, const Paint& paint) const {
    addBody(boxSides(at, size), paint);
}

void Sketch::taper(Vec3 at, Vec3 size, Vec2 topSize, const Paint& paint, Vec2 lean) const {
    hull(levelRectangle(at, size), levelRectangle(at + Vec3{lean, size.z}, topSize), paint);
}

void Sketch::hull(const Corners& bottom, const Corners& top, const Paint& paint) const {
    addBody(hullSides(bottom, top), paint);
}

void Sketch::beam(Vec3 from, Vec3 to, float thickness, const Paint& paint) const {
    if (from == to) {
        return;
    }
    const auto [side, front] = frameAround(glm::normalize(to - from));
    const float half = thickness / 2;
    const auto sides =
        hullSides(rectangleAround(from, side * half, front * half), rectangleAround(to, side * half, front * half));
    for (const Corners& corners : std::span(sides).first(4)) {
        quad(corners, paint);
    }
}

void Sketch::lathe(Vec3 at, std::span<const Vec2> profile, int segments, const Paint& paint, Vec3 axis) const {
    const int owner = castsShadow(paint) ? static_cast<int>(blueprint_->occluders.size()) : DrawnFace::noOwner;
    const Spindle spindle(axis, segments);
    for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring) {
        const Vec2 lowNormal = profileNormal(profile, ring, ring - 1);
        const Vec2 highNormal = profileNormal(profile, ring, ring + 1);
        for (int spoke = 0; spoke < segments; ++spoke) {
            if (DrawnFace* face = addFace(spindle.facet(at, profile[ring], profile[ring + 1], spoke), paint, owner)) {
                std::ranges::transform(spindle.facet({}, lowNormal, highNormal, spoke), face->normals.begin(),
                                       [this](Vec3 normal) { return turned(normal); });
            }
        }
    }
    if (owner == DrawnFace::noOwner) {
        return;
    }
    // A rougher body is enough for a soft shadow.
    const Spindle rough(axis, std::min(segments, 10));
    const std::size_t stride = 1 + profile.size() / 7;
    std::vector<Corners> sides;
    for (std::size_t ring = 0; ring + 1 < profile.size(); ring += stride) {
        for (std::size_t spoke = 0; spoke < rough.spokes.size(); ++spoke) {
            sides.push_back(
                rough.facet(at, profile[ring], profile[std::min(ring + stride, profile.size() - 1)], spoke));
        }
    }
    addOccluder(sides);
}

void Sketch::cylinder(Vec3 at, float radius, float height, int segments, const Paint& paint, Vec3 axis) const {
    lathe(at, std::array<Vec2, 4>{{{0, 0}, {radius, 0}, {radius, height}, {0, height}}}, segments, paint, axis);
}

void Sketch::barrier(Vec3 at, Vec3 size, const Collider& collider) const {
    for (const Corners& side : boxSides(at, size)) {
        addCollision(side, collider);
    }
}

void Sketch::shade(Vec3 at, Vec3 size) const {
    addOccluder(boxSides(at, size));
}

void Sketch::light(Light light) const {
    if (blueprint_->atmosphere.lights.size() == maxLayoutLights) {
        refuse("the layout passes its limit of {} lights here; lamps, shops and neon count too", maxLayoutLights);
    }
    light.position = toWorld(light.position);
    light.aim = turned(light.aim);
    blueprint_->atmosphere.lights.push_back(light);
}

void Sketch::plume(Plume plume) const {
    if (blueprint_->atmosphere.plumes.size() == maxLayoutPlumes) {
        refuse("the layout passes its limit of {} fires and steam vents here; remove one", maxLayoutPlumes);
    }
    plume.position = toWorld(plume.position);
    blueprint_->atmosphere.plumes.push_back(plume);
}

} // namespace stillwell::content
