#include "timeline/time_control.h"

#include <algorithm>
#include <utility>

namespace stillwell::timeline {

bool TimeControl::admit(PadSamples& pads, bool heldElsewhere) {
    holding_ = (!std::exchange(stepOwed_, false) && (paused_ || debt_ > 0)) || heldElsewhere;
    if (!paused_ && !heldElsewhere) {
        debt_ += (holding_ ? 0 : normalSpeed) - std::min(speed_, normalSpeed);
    }
    for (int port = 0; port < portCount; ++port) {
        const std::uint16_t buttons = pads[port].buttons;
        taps_[port] |= buttons & ~std::exchange(buttonsBefore_[port], buttons);
        if (const auto missed = holding_ ? 0 : std::exchange(taps_[port], 0) & ~buttons; missed != 0) {
            pads[port].set(missed, true);
        }
    }
    return !holding_;
}

void TimeControl::setSpeed(int hundredths) {
    speed_ = std::clamp(hundredths, slowest, fastest);
    debt_ = 0;
}

} // namespace stillwell::timeline
