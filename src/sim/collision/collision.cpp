#include "sim/collision/collision.h"

namespace stillwell::sim {

WallClass wallClassOf(const Surface& surface, float stepHeight) {
    constexpr float steepest = 0.65F; // The normal's z, for a floor.
    const Face& face = *surface.face;
    if (!surface.enabled) {
        return WallClass::Disabled;
    }
    if (face.normal.z > steepest) {
        return WallClass::Floor;
    }
    if (face.normal.z < -steepest) {
        return WallClass::Ceiling;
    }
    if (face.normal == Vec3(0)) {
        return WallClass::Degenerate;
    }
    return face.stature < stepHeight ? WallClass::LowOrThin : WallClass::Wall;
}

Collision::Collision(std::span<const CollisionTriangle> level) : level_(std::make_shared<CollisionMesh>(level)) {
    rebuildAddedMesh();
}

void Collision::add(std::span<const CollisionTriangle> triangles, Handle owner) {
    for (const CollisionTriangle& triangle : triangles) {
        added_.push_back({triangle, owner});
    }
}

void Collision::index() {
    if (addedMesh_->faces().size() != added_.size()) {
        rebuildAddedMesh();
    }
}

void Collision::remove(Handle owner) {
    if (std::erase_if(added_, [&](const Added& entry) { return entry.owner == owner; }) > 0) {
        rebuildAddedMesh();
    }
}

void Collision::setEnabled(Handle owner, bool enabled) {
    for (Added& entry : added_) {
        if (entry.owner == owner) {
            entry.enabled = enabled;
        }
    }
}

void Collision::setEnabled(const Bounds& box, bool enabled) {
    const auto inside = [&](const CollisionTriangle& triangle) {
        return std::ranges::all_of(triangle.corners, [&](Vec3 corner) { return box.contains(corner); });
    };
    for (Added& entry : added_) {
        if (inside(entry.triangle)) {
            entry.enabled = enabled;
        }
    }
    std::erase_if(switchedOff_, [&](std::uint32_t face) { return inside(level_->faces()[face].triangle); });
    level_->forEachIn(box, [&](std::uint32_t number, const Face& face) {
        if (!enabled && inside(face.triangle)) {
            switchedOff_.push_back(number);
        }
    });
    std::ranges::sort(switchedOff_); // They are distinct, so any sort gives the same order.
}

Bounds Collision::boundsOf(Handle owner) const {
    std::optional<Bounds> bounds;
    for (const Added& entry : added_) {
        if (entry.owner != owner) {
            continue;
        }
        for (const Vec3 corner : entry.triangle.corners) {
            bounds = bounds.value_or(Bounds{corner, corner}).including(corner);
        }
    }
    return bounds.value_or(Bounds{});
}

void Collision::rebuildAddedMesh() {
    std::vector<CollisionTriangle> triangles(added_.size());
    std::ranges::transform(added_, triangles.begin(), &Added::triangle);
    addedMesh_ = std::make_shared<CollisionMesh>(triangles);
}

} // namespace stillwell::sim
