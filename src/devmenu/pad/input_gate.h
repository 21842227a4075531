#pragma once

#include "base/pad.h"

namespace stillwell::devmenu {

/// Stands between a pad and the game. A button that it has hidden stays hidden until it is released.
class InputGate {
public:
    /// Takes the step's buttons.
    void begin(std::uint16_t buttons) {
        before_ = now_;
        now_ = buttons;
        hidden_ &= buttons;
    }

    [[nodiscard]] bool held(std::uint16_t button) const { return (now_ & button) != 0; }
    [[nodiscard]] bool pressed(std::uint16_t button) const { return (now_ & ~before_ & button) != 0; }

    /// True on the step that completes the chord, in whichever order; the game sees no more of its buttons.
    bool takeChord(std::uint16_t chord) {
        const bool completed = (now_ & chord) == chord && (before_ & chord) != chord;
        hidden_ |= completed ? chord : 0;
        return completed;
    }

    void hideAll() { hidden_ = now_; }

    [[nodiscard]] PadSample passed(PadSample sample) const {
        if (hidden_ != 0) {
            sample.set(hidden_, false);
        }
        return sample;
    }

private:
    std::uint16_t now_ = 0;
    std::uint16_t before_ = 0;
    std::uint16_t hidden_ = 0;
};

} // namespace stillwell::devmenu
