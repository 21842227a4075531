#pragma once

#include <cstdint>

namespace stillwell {

constexpr int stepsPerSecond = 30;
constexpr float stepSeconds = 1.0F / stepsPerSecond;

/// Game time: a moment since the game began, or a duration.
using Milliseconds = std::int64_t;

/// Counted from the steps each time, so that the third of a millisecond in every step never drifts.
constexpr Milliseconds millisecondsAfter(std::int64_t steps) {
    return steps * 1000 / stepsPerSecond;
}

} // namespace stillwell
