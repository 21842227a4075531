#include "devmenu/pad/hold_repeat.h"

#include <algorithm>
#include <array>

namespace stillwell::devmenu {

bool HoldRepeat::fires(std::uint16_t direction) {
    heldSteps_ = direction != 0 && direction == direction_ ? heldSteps_ + 1 : 0;
    direction_ = direction;
    if (heldSteps_ == 0) {
        return direction != 0;
    }
    const auto steps = [this](int thirtieths) { return std::max(thirtieths * stepsPerSecond_ / 30, 1); };
    const int period = heldSteps_ >= steps(90) ? steps(1) : heldSteps_ >= steps(45) ? steps(2) : steps(4);
    return heldSteps_ >= steps(12) && (heldSteps_ - steps(12)) % period == 0;
}

int HoldRepeat::growth() const {
    constexpr std::array bySecond{1, 2, 5, 10};
    return bySecond[std::min<std::size_t>(heldSteps_ / stepsPerSecond_, bySecond.size() - 1)];
}

} // namespace stillwell::devmenu
