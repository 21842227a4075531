#pragma once

#include "sim/human.h"

#include <span>
#include <vector>

namespace stillwell::sim {

/// Finds who is near a point, from where everyone stood as the step began. It is scratch memory: a copy starts empty.
class Crowd {
public:
    /// The most that anyone moves in a step, in metres. Add it to a radius to miss nobody.
    static constexpr float drift = 0.4F;

    struct Member {
        Vec2 position{};
        std::uint16_t index = 0; ///< In `World::humans`.
        GangId gang = 0;
    };

    Crowd() = default;
    Crowd(const Crowd& /*other*/) {}
    Crowd& operator=(const Crowd& /*other*/) { return *this; } // NOLINT(bugprone-unhandled-self-assignment)

    void rebuild(std::span<const Human> humans);

    template <typename Visit>
    void forEachNear(Vec3 point, float radius, Visit visit) const {
        const Vec2 centre(point);
        const glm::ivec2 first = cellOf(centre - radius);
        const glm::ivec2 last = glm::min(cellOf(centre + radius), first + (side_ - 1));
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const std::size_t bucket = bucketOf({x, y});
                for (std::uint32_t entry = starts_[bucket]; entry < starts_[bucket + 1]; ++entry) {
                    const Vec2 apart = members_[entry].position - centre;
                    if (glm::dot(apart, apart) <= radius * radius) {
                        visit(members_[entry]);
                    }
                }
            }
        }
    }

private:
    static glm::ivec2 cellOf(Vec2 point) {
        // The offset makes truncation round down for any point of a level.
        constexpr float cellsPerMetre = 0.5F;
        constexpr float offset = 65536;
        return {point * cellsPerMetre + offset};
    }
    /// The grid wraps round, so that its size depends on the number of people and not on how far apart they are.
    [[nodiscard]] std::size_t bucketOf(glm::ivec2 cell) const {
        return (cell.y & (side_ - 1)) * side_ + (cell.x & (side_ - 1));
    }

    int side_ = 0; ///< A power of two.
    std::vector<std::uint32_t> starts_;
    std::vector<Member> unsorted_;
    std::vector<Member> members_;
};

} // namespace stillwell::sim
