#include "assets/collision_mesh.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace stillwell {
namespace {

float statureOf(const CollisionTriangle& triangle, float twiceArea) {
    constexpr float nearVertical = 0.8F;
    const auto& [a, b, c] = triangle.corners;
    const std::array<Vec3, 3> edges{b - a, c - b, a - c};
    const auto lengthOf = [](Vec3 edge) { return glm::length(edge); };
    const auto slopeOf = [](Vec3 edge) { return std::abs(edge.z) / glm::length(edge); };
    const float rise = std::abs(std::ranges::max(edges, {}, slopeOf).z);
    const Vec3 longest = std::ranges::max(edges, {}, lengthOf);
    return slopeOf(longest) < nearVertical ? std::min(rise, twiceArea / lengthOf(longest)) : rise;
}

Face faceOf(const CollisionTriangle& triangle) {
    constexpr float leastArea = 1e-8F; // m²
    const auto& [a, b, c] = triangle.corners;
    Face face{.bounds = Bounds::between(a, b).including(c), .triangle = triangle};
    const Vec3 across = glm::cross(b - a, c - a);
    const float twiceArea = glm::length(across);
    if (twiceArea > leastArea) {
        face.normal = across / twiceArea;
        face.stature = statureOf(triangle, twiceArea);
    }
    return face;
}

} // namespace

CollisionMesh::CollisionMesh(std::span<const CollisionTriangle> triangles) {
    faces_.reserve(triangles.size());
    for (const CollisionTriangle& triangle : triangles) {
        const Bounds& box = faces_.emplace_back(faceOf(triangle)).bounds;
        bounds_ = faces_.size() == 1 ? box : bounds_.including(box.low).including(box.high);
    }
    chooseCellSize();
    fillCells();
}

/// Takes the finest grid that stays small, whatever the level's extent and however large its triangles.
void CollisionMesh::chooseCellSize() {
    constexpr float finestCell = 2; // m
    constexpr float mostCellsAcross = 256;
    constexpr std::size_t spareEntries = std::size_t{1} << 20;

    const Vec2 extent(bounds_.high - bounds_.low);
    cellsPerMetre_ = 1 / std::max({finestCell, extent.x / mostCellsAcross, extent.y / mostCellsAcross});
    while (true) {
        size_ = Cell(extent * cellsPerMetre_) + 1;
        std::size_t entries = 0;
        for (const Face& face : faces_) {
            const Cell span = cellOf(face.bounds.high) - cellOf(face.bounds.low) + 1;
            entries += static_cast<std::size_t>(span.x) * span.y;
        }
        if (entries <= faces_.size() + spareEntries) {
            return;
        }
        cellsPerMetre_ /= 2;
    }
}

void CollisionMesh::fillCells() {
    const auto forEachEntry = [this](auto visit) {
        for (std::uint32_t index = 0; index < faces_.size(); ++index) {
            const Cell first = cellOf(faces_[index].bounds.low);
            const Cell last = cellOf(faces_[index].bounds.high);
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x) {
                    visit(y * size_.x + x,
                          index | (x == first.x ? beginsInColumn : 0) | (y == first.y ? beginsInRow : 0));
                }
            }
        }
    };
    starts_.assign(static_cast<std::size_t>(size_.x) * size_.y + 1, 0);
    forEachEntry([this](int cell, std::uint32_t) { ++starts_[cell + 1]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    std::vector<std::uint32_t> next = starts_;
    forEachEntry([&](int cell, std::uint32_t entry) { entries_[next[cell]++] = entry; });
}

} // namespace stillwell
