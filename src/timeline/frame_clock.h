#pragma once

#include <chrono>
#include <cstdint>

namespace stillwell::timeline {

/// Turns real time into whole steps of 1/30 s. It counts in integers, so it never drifts.
class FrameClock {
public:
    static constexpr int mostStepsInAFrame = 4;

    /// How many steps are due, now that `elapsed` more has passed. Any surplus is dropped, so a slow machine
    /// slows the game down instead of falling ever further behind.
    int advance(std::chrono::nanoseconds elapsed);
    /// How far the next step is along, 0 to 1, for blending the last two.
    [[nodiscard]] float leftover() const;

private:
    std::int64_t nanosteps_ = 0;
};

} // namespace stillwell::timeline
