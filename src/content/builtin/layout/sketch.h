#pragma once

#include "content/builtin/layout/blueprint.h"

#include <span>

namespace stillwell::content {

constexpr std::size_t maxLayoutFaces = 200'000;
constexpr std::size_t maxLayoutLights = 512;
constexpr std::size_t maxLayoutPlumes = 64;

/// What a solid's collision triangles carry.
struct Collider {
    std::uint16_t flags = 0;
    std::uint8_t material = material::concrete;
    std::uint8_t area = 1;
};

/// Draws into a level in a frame of its own, whose front is +y. It is a small value: `moved` and `solid` give copies.
/// Shapes stand on `at`, the middle of their base. Going past a layout's limits throws LayoutMistake.
class Sketch {
public:
    Sketch(Blueprint& blueprint, std::vector<CollisionTriangle>& triangles)
        : blueprint_(&blueprint), triangles_(&triangles) {}

    /// A frame at `at` in this one, turned by `yaw` degrees.
    [[nodiscard]] Sketch moved(Vec3 at, float yaw = 0) const;
    /// What the copy draws also collides.
    [[nodiscard]] Sketch solid(std::optional<Collider> collider = Collider{}) const;

    /// A repeating picture is projected in world space; any other fills the face, upright from corner 0 to 3.
    void quad(const Corners& corners, const Paint& paint) const;
    /// A quad with two fronts.
    void sheet(const Corners& corners, const Paint& paint) const;
    /// An upright rectangle that faces +y.
    void panel(Vec3 at, Vec2 size, const Paint& paint) const;
    /// A level rectangle that faces up.
    void mat(Vec3 at, Vec2 size, const Paint& paint) const;

    void box(Vec3 at, Vec3 size, const Paint& paint) const;
    /// A box whose top has another size, and is moved by `lean`.
    void taper(Vec3 at, Vec3 size, Vec2 topSize, const Paint& paint, Vec2 lean = {0, 0}) const;
    /// A convex body between two rings of corners, each anticlockwise seen from `top`'s side.
    void hull(const Corners& bottom, const Corners& top, const Paint& paint) const;
    /// A square bar, open at its ends.
    void beam(Vec3 from, Vec3 to, float thickness, const Paint& paint) const;
    /// Turns a profile of (radius, height) points, listed from the bottom, about `axis`.
    void lathe(Vec3 at, std::span<const Vec2> profile, int segments, const Paint& paint, Vec3 axis = {0, 0, 1}) const;
    void cylinder(Vec3 at, float radius, float height, int segments, const Paint& paint, Vec3 axis = {0, 0, 1}) const;

    /// A box that only collides.
    void barrier(Vec3 at, Vec3 size, const Collider& collider = {}) const;
    /// A box that only casts shadows.
    void shade(Vec3 at, Vec3 size) const;
    void light(Light light) const;
    void plume(Plume plume) const;

    [[nodiscard]] Vec3 toWorld(Vec3 point) const { return origin_ + turned(point); }
    [[nodiscard]] Blueprint& blueprint() const { return *blueprint_; }

private:
    [[nodiscard]] Vec3 turned(Vec3 direction) const;
    [[nodiscard]] Corners toWorld(const Corners& corners) const;
    /// Null if the face has no area.
    DrawnFace* addFace(const Corners& corners, const Paint& paint, int owner) const;
    void addCollision(const Corners& corners, const Collider& collider) const;
    void addOccluder(std::span<const Corners> sides) const;
    void addBody(std::span<const Corners> sides, const Paint& paint) const;

    Blueprint* blueprint_;
    std::vector<CollisionTriangle>* triangles_;
    Vec3 origin_{0};
    float yaw_ = 0;
    Vec2 right_{1, 0};
    std::optional<Collider> collider_;
};

/// The cosine and sine of an angle in degrees, with the same bits on every machine.
Vec2 unitCircle(float degrees);

} // namespace stillwell::content
