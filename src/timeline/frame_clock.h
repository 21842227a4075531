#pragma once

#include <chrono>
#include <cstdint>

namespace stillwell::timeline {

/// A time scale of 1x. Scales are whole hundredths, so that one gives exactly its share of steps over a run.
constexpr int normalSpeed = 100;

/// Turns real time into whole steps of 1/30 s. It counts in integers, so it never drifts.
class FrameClock {
public:
    static constexpr int mostStepsInAFrame = 4; ///< For each 1x of speed.

    /// How many steps are due, now that `elapsed` more has passed. Any surplus is dropped, so a slow machine
    /// slows the game down instead of falling ever further behind. Under 1x, 30 a second still fall due.
    int advance(std::chrono::nanoseconds elapsed, int speed = normalSpeed);
    /// For lockstep: as if exactly 1/30 s had passed.
    int advanceOneTick(int speed);
    /// How far the next step is along, 0 to 1, for blending the last two.
    [[nodiscard]] float leftover() const;

private:
    int take(std::int64_t nanosteps, int speed);

    std::int64_t progress_ = 0; ///< In hundredths of a billionth of a step.
};

} // namespace stillwell::timeline
