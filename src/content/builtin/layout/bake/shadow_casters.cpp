#include "content/builtin/layout/bake/shadow_casters.h"

#include <algorithm>
#include <numeric>

namespace stillwell::content {
namespace {

/// A query gives up after this many occluders, so that a heap of them in one place cannot stall the bake.
constexpr int mostOccludersAsked = 48;

float largestOf(Vec3 v) {
    return std::max({v.x, v.y, v.z});
}

float heightOver(Vec4 plane, Vec3 point) {
    return glm::dot(Vec3(plane), point) + plane.w;
}

/// Negative inside. Near an edge it is less than the true distance.
float distanceOutside(const Occluder& occluder, Vec3 point) {
    float distance = largestOf(glm::max(occluder.bounds.low - point, point - occluder.bounds.high));
    for (const Vec4& plane : occluder.planes) {
        distance = std::max(distance, heightOver(plane, point));
    }
    return distance;
}

bool crossesOccluder(const Occluder& occluder, Vec3 from, Vec3 to) {
    float enter = 0;
    float leave = 1;
    for (const Vec4& plane : occluder.planes) {
        const float start = heightOver(plane, from);
        const float end = heightOver(plane, to);
        if (start > 0 && end > 0) {
            return false;
        }
        if (start > 0) {
            enter = std::max(enter, start / (start - end));
        } else if (end > 0) {
            leave = std::min(leave, start / (start - end));
        }
    }
    // A light inside a body, such as a bulb in its globe, shines out of it.
    return enter < leave && leave < 1;
}

/// A test of whether the segment crosses some bounds.
auto segmentTest(Vec3 from, Vec3 to) {
    return [from, pace = 1.0F / (to - from + 1e-12F)](const Bounds& bounds) {
        const Vec3 low = (bounds.low - from) * pace;
        const Vec3 high = (bounds.high - from) * pace;
        return std::max(largestOf(glm::min(low, high)), 0.0F) <= std::min(-largestOf(-glm::max(low, high)), 1.0F);
    };
}

} // namespace

ShadowCasters::ShadowCasters(std::span<const Occluder> occluders) : occluders_(occluders) {
    std::vector<int> members(occluders.size());
    std::iota(members.begin(), members.end(), 0);
    if (!members.empty()) {
        build(members);
    }
}

void ShadowCasters::build(std::span<int> members) {
    Bounds bounds = emptyBounds;
    Bounds centres = emptyBounds;
    for (const int member : members) {
        bounds = merged(bounds, occluders_[member].bounds);
        centres = centres.including(centreOf(occluders_[member].bounds));
    }
    const std::size_t node = nodes_.size();
    nodes_.push_back({bounds, members.size() == 1 ? members.front() : -1});
    if (members.size() > 1) {
        const Vec3 spread = centres.high - centres.low;
        const int axis = spread.x == largestOf(spread) ? 0 : spread.y == largestOf(spread) ? 1 : 2;
        std::ranges::sort(members, {},
                          [&](int member) { return std::pair(centreOf(occluders_[member].bounds)[axis], member); });
        build(members.first(members.size() / 2));
        build(members.subspan(members.size() / 2));
    }
    nodes_[node].after = nodes_.size();
}

template <typename Reaches, typename Visit>
bool ShadowCasters::any(int skip, const Reaches& reaches, const Visit& visit) const {
    int asked = 0;
    for (std::size_t i = 0; i < nodes_.size() && asked < mostOccludersAsked;) {
        const Node& node = nodes_[i];
        if (!reaches(node.bounds)) {
            i = node.after;
            continue;
        }
        if (node.occluder >= 0 && node.occluder != skip) {
            if (visit(occluders_[node.occluder])) {
                return true;
            }
            ++asked;
        }
        ++i;
    }
    return false;
}

bool ShadowCasters::blocks(Vec3 from, Vec3 to, int skip) const {
    return any(skip, segmentTest(from, to),
               [&](const Occluder& occluder) { return crossesOccluder(occluder, from, to); });
}

bool ShadowCasters::mayBlock(Vec3 from, Vec3 to) const {
    return any(DrawnFace::noOwner, segmentTest(from, to), [](const Occluder&) { return true; });
}

bool ShadowCasters::mayOverlap(const Bounds& region) const {
    return any(
        DrawnFace::noOwner, [&](const Bounds& bounds) { return bounds.overlaps(region); },
        [](const Occluder&) { return true; });
}

bool ShadowCasters::encloses(const Corners& corners, int skip) const {
    const auto holdsAll = [&](const Occluder& occluder) {
        return std::ranges::all_of(corners, [&](Vec3 corner) { return distanceOutside(occluder, corner) < 0; });
    };
    return any(skip, [&](const Bounds& bounds) { return bounds.contains(corners[0]); }, holdsAll);
}

std::optional<float> ShadowCasters::crowding(Vec3 point, Vec3 normal, float radius, int skip) const {
    // Three balls of growing size touch the surface at the point. Whatever pushes into one crowds it.
    const Vec3 radii = radius * Vec3{0.25F, 0.55F, 1};
    const Vec3 farthest = point + normal * radius;
    const Bounds reach = Bounds{farthest, farthest}.grown(radius).including(point);
    Vec3 room = radii;
    const auto measure = [&](const Occluder& occluder) {
        for (int i = 0; i < 3; ++i) {
            room[i] = std::min(room[i], distanceOutside(occluder, point + normal * radii[i]));
        }
        return occluder.bounds.contains(point) && distanceOutside(occluder, point) < 0;
    };
    if (any(skip, [&](const Bounds& bounds) { return bounds.overlaps(reach); }, measure)) {
        return std::nullopt;
    }
    return radius > 0 ? std::min(1.0F, glm::dot(1.0F - room / radii, Vec3{1 / 3.0F})) : 0;
}

} // namespace stillwell::content
