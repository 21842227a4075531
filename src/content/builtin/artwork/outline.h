#pragma once

#include "base/geometry.h"

#include <span>
#include <vector>

namespace stillwell::content {

/// Straight edges that bound a filled shape, or trace a line.
class Outline {
public:
    void addLine(std::span<const Vec2> points);
    void addPolygon(std::span<const Vec2> points);

    /// How far `point` is from the nearest edge; negative inside a polygon.
    [[nodiscard]] float signedDistance(Vec2 point) const;
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] bool empty() const { return edges_.empty(); }

private:
    struct Edge {
        Vec2 from;
        Vec2 to;
        bool encloses;
    };
    std::vector<Edge> edges_;
};

} // namespace stillwell::content
