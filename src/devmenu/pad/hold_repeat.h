#pragma once

#include <cstdint>

namespace stillwell::devmenu {

/// Turns a held direction into presses that come ever faster. It counts steps, so a scripted pad repeats exactly.
class HoldRepeat {
public:
    explicit HoldRepeat(int stepsPerSecond) : stepsPerSecond_(stepsPerSecond) {}

    void setRate(int stepsPerSecond) { stepsPerSecond_ = stepsPerSecond; }

    /// Takes the direction held in this step, or 0. True at once, again after 0.4 s, then 7.5 times a second,
    /// 15 times after 1.5 s and 30 times after 3 s.
    bool fires(std::uint16_t direction);
    [[nodiscard]] bool repeating() const { return heldSteps_ > 0; }
    /// How many steps of a value a press is worth: 1, then 2, 5 and 10 with each second held.
    [[nodiscard]] int growth() const;

private:
    int stepsPerSecond_;
    std::uint16_t direction_ = 0;
    int heldSteps_ = 0;
};

} // namespace stillwell::devmenu
