#pragma once

#include <array>
#include <cstdint>

namespace stillwell::sim {

enum class Gait : std::uint8_t { Idle, Sneak, Walk, Jog, Run, Sprint };

constexpr float stanceSpeed = 3.429F; ///< m/s

/// In m/s.
constexpr float speedOf(Gait gait) {
    constexpr std::array<float, 6> speeds{0, 1.585F, 1.629F, 4.857F, 7.801F, 10.245F};
    return speeds[static_cast<std::size_t>(gait)];
}

constexpr Gait gaitAt(float speed) {
    constexpr std::array<float, 5> thresholds{0.5F, 1.607F, 3.243F, 6.329F, 9.023F};
    int gait = 0;
    for (const float threshold : thresholds) {
        gait += speed >= threshold ? 1 : 0;
    }
    return static_cast<Gait>(gait);
}

} // namespace stillwell::sim
