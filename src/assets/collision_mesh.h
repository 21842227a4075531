#pragma once

#include "assets/collision.h"

#include <span>

namespace stillwell {

/// A triangle with what every query would otherwise work out again.
struct Face {
    Bounds bounds;
    Vec3 normal{}; ///< Zero when the triangle has no area.
    /// Metres that it rises, or that it is thick if that is less. A face under the step height stops no walk.
    float stature = 0;
    CollisionTriangle triangle;
};

/// Triangles in a uniform grid over the ground plane. It never changes once built.
class CollisionMesh {
public:
    explicit CollisionMesh(std::span<const CollisionTriangle> triangles);

    [[nodiscard]] std::span<const Face> faces() const { return faces_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

    /// Calls `visit(index, face)` once for each face whose bounds overlap the box.
    template <typename Visit>
    void forEachIn(const Bounds& box, Visit visit) const {
        if (faces_.empty() || !box.overlaps(bounds_)) {
            return;
        }
        const Cell first = cellOf(box.low);
        const Cell last = cellOf(box.high);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                // A face that spans several cells is visited only in the first of them that the box covers.
                const std::uint32_t required = (x == first.x ? 0 : beginsInColumn) | (y == first.y ? 0 : beginsInRow);
                for (const std::uint32_t entry : entriesOf({x, y})) {
                    const std::uint32_t index = entry & indexBits;
                    if ((entry & required) == required && faces_[index].bounds.overlaps(box)) {
                        visit(index, faces_[index]);
                    }
                }
            }
        }
    }

private:
    using Cell = glm::ivec2;
    static constexpr std::uint32_t beginsInColumn = 1U << 31;
    static constexpr std::uint32_t beginsInRow = 1U << 30;
    static constexpr std::uint32_t indexBits = beginsInRow - 1;

    [[nodiscard]] Cell cellOf(Vec3 point) const {
        return {glm::clamp(Vec2(point - bounds_.low) * cellsPerMetre_, Vec2(0), Vec2(size_ - 1))};
    }
    [[nodiscard]] std::span<const std::uint32_t> entriesOf(Cell cell) const {
        const int index = cell.y * size_.x + cell.x;
        return {entries_.data() + starts_[index], entries_.data() + starts_[index + 1]};
    }
    void chooseCellSize();
    void fillCells();

    std::vector<Face> faces_;
    Bounds bounds_;
    float cellsPerMetre_ = 1;
    Cell size_{1};
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> entries_;
};

} // namespace stillwell
