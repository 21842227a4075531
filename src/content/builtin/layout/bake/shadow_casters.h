#pragma once

#include "content/builtin/layout/blueprint.h"

#include <span>

namespace stillwell::content {

/// Answers the light baker's questions about a level's occluders, from a tree of their bounds.
/// Each query ignores the occluder numbered `skip`.
class ShadowCasters {
public:
    explicit ShadowCasters(std::span<const Occluder> occluders);

    [[nodiscard]] bool blocks(Vec3 from, Vec3 to, int skip) const;
    // These two go by bounds alone, and never give up.
    [[nodiscard]] bool mayBlock(Vec3 from, Vec3 to) const;
    [[nodiscard]] bool mayOverlap(const Bounds& region) const;

    /// Whether one occluder holds all the corners.
    [[nodiscard]] bool encloses(const Corners& corners, int skip) const;

    /// How much of the space before a surface is taken up within `radius`, 0 to 1.
    /// Nothing if the point is inside an occluder.
    [[nodiscard]] std::optional<float> crowding(Vec3 point, Vec3 normal, float radius, int skip) const;

private:
    /// In depth-first order, so a walk needs no stack.
    struct Node {
        Bounds bounds;
        int occluder = -1;     ///< A leaf's.
        std::size_t after = 0; ///< The first node that is not beneath this one.
    };

    void build(std::span<int> members);
    /// Calls `visit` for the occluders whose bounds pass `reaches`, until it returns true.
    template <typename Reaches, typename Visit>
    bool any(int skip, const Reaches& reaches, const Visit& visit) const;

    std::span<const Occluder> occluders_;
    std::vector<Node> nodes_;
};

} // namespace stillwell::content
