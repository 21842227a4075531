#pragma once

#include "net/messages.h"

#include <cmath>

namespace stillwell::net {

/// What pulses tell of the other side's time: the ping, and the step that it is on.
class Pace {
public:
    void hear(const Pulse& pulse, Milliseconds now) {
        step_ = pulse.step;
        paused_ = pulse.paused;
        clock_ = pulse.clock;
        heardAt_ = now;
        if (pulse.echo) {
            // Negative where one side's frames are counted in place of time, and the other's have run ahead.
            const float trip = std::max<float>(0, static_cast<std::int16_t>(now - *pulse.echo));
            ping_ = ping_ ? std::lerp(*ping_, trip, smoothing) : trip;
        }
    }

    void stamp(Pulse& pulse, Milliseconds now) const {
        pulse.clock = static_cast<std::uint16_t>(now);
        if (heardAt_) {
            pulse.echo = static_cast<std::uint16_t>(clock_ + now - *heardAt_);
        }
    }

    [[nodiscard]] bool heard() const { return heardAt_.has_value(); }
    [[nodiscard]] bool paused() const { return paused_; }
    /// Milliseconds there and back.
    [[nodiscard]] float ping() const { return ping_.value_or(0); }
    [[nodiscard]] std::int64_t lastStep() const { return step_; }
    /// The step that it has probably reached by now.
    [[nodiscard]] std::int64_t presentStep(Milliseconds now) const {
        return step_ +
               std::lround((static_cast<float>(now - heardAt_.value_or(now)) + ping() / 2) * stepsPerSecond / 1000);
    }

private:
    static constexpr float smoothing = 0.1F;

    std::int64_t step_ = 0;
    bool paused_ = false;
    std::uint16_t clock_ = 0;
    std::optional<Milliseconds> heardAt_;
    std::optional<float> ping_;
};

} // namespace stillwell::net
