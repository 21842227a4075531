#pragma once

#include "base/pad.h"
#include "timeline/frame_clock.h"

namespace stillwell::timeline {

/// Pause, frame advance and slow motion: decides which of the steps that fall due are run.
class TimeControl {
public:
    static constexpr int slowest = 5;
    static constexpr int fastest = 400;

    /// Call it for each due step. False withholds the step. A button pressed during withheld steps is added to the
    /// pads of the next one that runs, so no tap is lost.
    bool admit(PadSamples& pads, bool heldElsewhere = false);

    [[nodiscard]] bool paused() const { return paused_; }
    void setPaused(bool paused) { paused_ = paused; }
    /// Pauses, and lets the next due step through.
    void stepOne() { paused_ = stepOwed_ = true; }
    [[nodiscard]] bool stepOwed() const { return stepOwed_; }

    /// In hundredths. Over 1x it is the frame clock that acts on it.
    [[nodiscard]] int speed() const { return speed_; }
    void setSpeed(int hundredths);
    /// Whether the last due step was withheld, so that there is nothing to blend toward.
    [[nodiscard]] bool holding() const { return holding_; }

private:
    bool paused_ = false;
    bool stepOwed_ = false;
    bool holding_ = false;
    int speed_ = normalSpeed;
    int debt_ = 0; ///< Hundredths of a step to make up before the next may run.
    std::array<std::uint16_t, portCount> buttonsBefore_{};
    std::array<std::uint16_t, portCount> taps_{};
};

} // namespace stillwell::timeline
