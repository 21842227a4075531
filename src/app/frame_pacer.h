#pragma once

#include "timeline/frame_clock.h"

#include <string>

namespace stillwell::app {

/// Reads the real clock for a window: holds the frame cap, says how many steps are due, and measures the rates.
class FramePacer {
public:
    struct Frame {
        int steps = 1;
        float blend = 1; ///< From the step before the last, at 0, to the last.
    };

    /// A cap of 0 is none, and 30 is lockstep: one step a frame, unblended.
    explicit FramePacer(int framesPerSecondCap) : cap_(framesPerSecondCap) {}

    struct Rates {
        double frames = 0; ///< A second.
        double steps = 0;
    };

    void setCap(int framesPerSecond) { cap_ = framesPerSecond; }
    /// Waits for the next frame's turn. `speed` is the time scale, in hundredths.
    Frame next(int speed);
    /// Over the last whole half second.
    [[nodiscard]] Rates recentRates() const { return recent_; }
    [[nodiscard]] float lastFrameMilliseconds() const {
        return std::chrono::duration<float, std::milli>(lastFrameTime_).count();
    }
    /// Once a second, the rates over that second; otherwise nothing.
    std::string takeReading();
    [[nodiscard]] std::string totals() const;

private:
    using Clock = std::chrono::steady_clock;

    struct Tally {
        Clock::time_point since = Clock::now();
        std::int64_t frames = 0;
        std::int64_t steps = 0;

        [[nodiscard]] Rates rates(Clock::time_point now) const;
        [[nodiscard]] std::string text(Clock::time_point now) const;
    };

    int cap_;
    timeline::FrameClock clock_;
    Clock::time_point lastFrame_ = Clock::now();
    Clock::time_point nextTurn_ = lastFrame_;
    Clock::duration lastFrameTime_{};
    Rates recent_;
    Tally halfSecond_;
    Tally second_;
    Tally run_;
};

} // namespace stillwell::app
