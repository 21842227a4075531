#include "content/builtin/artwork/outline.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace stillwell::content {

void Outline::addLine(std::span<const Vec2> points) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        edges_.push_back({points[i - 1], points[i], false});
    }
}

void Outline::addPolygon(std::span<const Vec2> points) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        edges_.push_back({points[i], points[(i + 1) % points.size()], true});
    }
}

float Outline::signedDistance(Vec2 point) const {
    float nearestSquared = std::numeric_limits<float>::max();
    int winding = 0;
    for (const Edge& edge : edges_) {
        const Vec2 along = edge.to - edge.from;
        const Vec2 toPoint = point - edge.from;
        const float share = glm::dot(toPoint, along) / std::max(glm::dot(along, along), 1e-12F);
        const Vec2 gap = toPoint - along * std::clamp(share, 0.0F, 1.0F);
        nearestSquared = std::min(nearestSquared, glm::dot(gap, gap));

        const bool straddles = (edge.from.y <= point.y) != (edge.to.y <= point.y);
        if (edge.encloses && straddles && along.x * toPoint.y / along.y > toPoint.x) {
            winding += along.y > 0 ? 1 : -1;
        }
    }
    return winding != 0 ? -std::sqrt(nearestSquared) : std::sqrt(nearestSquared);
}

Rect Outline::bounds() const {
    Vec2 low(std::numeric_limits<float>::max());
    Vec2 high = -low;
    for (const Edge& edge : edges_) {
        low = glm::min(low, glm::min(edge.from, edge.to));
        high = glm::max(high, glm::max(edge.from, edge.to));
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

} // namespace stillwell::content
