#include "game/script/cheat_checker.h"

#include "base/pad.h"

#include <algorithm>
#include <utility>

namespace stillwell::game {
namespace {

constexpr auto retailCodes = std::to_array<CheatCode>({
    {{R1, R2, L1, Cross, DpadDown, L1}, "Revives, spray and money"},
    {{DpadUp, Triangle, L3, Select, Cross, L2}, "God mode"},
    {{DpadDown, Square, DpadLeft, Cross, L1, Select}, "Tireless"},
    {{DpadUp, Select, Cross, Triangle, Triangle, Circle}, "Clear wanted level"},
    {{Select, Square, DpadLeft, Square, R3, R2}, "Unused code 4"},
    {{Square, Circle, Triangle, Select, Cross, DpadLeft}, "Full rage"},
    {{DpadDown, DpadDown, Select, DpadUp, DpadUp, L3}, "Knife"},
    {{Square, R2, DpadDown, DpadDown, L1, L1}, "Bat"},
    {{R2, Circle, Select, DpadUp, L1, DpadRight}, "Pipe"},
    {{L1, Cross, R1, R1, Select, R2}, "Machete"},
    {{DpadRight, Select, Circle, DpadLeft, Circle, Square}, "Unused code 10"},
    {{L3, L3, Circle, DpadUp, Circle, Select}, "Tough bat"},
    {{DpadDown, Square, Cross, Select, R1, DpadLeft}, "Complete the mission"},
    {{L1, Select, Square, DpadDown, L2, DpadRight}, "Unlock everything"},
    {{Circle, Circle, Circle, L1, Select, Triangle}, "Clubhouse unlock 3"},
    {{R3, R2, R1, L3, L2, L1}, "Clubhouse unlock 6"},
    {{DpadLeft, Cross, Cross, R2, L1, DpadDown}, "Clubhouse unlock 22"},
    {{DpadUp, Cross, DpadUp, Select, L3, L1}, "Clubhouse unlock 27"},
    {{Triangle, Triangle, Triangle, Select, Triangle, R1}, "Clubhouse unlock 21"},
    {{L2, Cross, R2, L1, L1, Circle}, "Clubhouse unlock 26"},
    {{Cross, L1, DpadDown, Square, DpadUp, Cross}, "Clubhouse unlock 28"},
    {{L2, Select, Select, Select, Select, Triangle}, "Clubhouse unlock 9"},
    {{DpadDown, DpadLeft, DpadUp, DpadUp, Square, DpadRight}, "Clubhouse unlock 10"},
    {{Circle, Circle, DpadDown, R2, L2, Circle}, "Clubhouse unlock 23"},
    {{R1, R1, L1, R1, L1, DpadUp}, "Clubhouse unlock 25"},
    {{DpadRight, R1, Circle, Cross, Select, Square}, "Clubhouse unlock 30"},
    {{DpadUp, DpadUp, DpadDown, DpadDown, DpadLeft, DpadRight}, "99 credits"},
});

} // namespace

std::span<const CheatCode> cheatCodes() {
    return retailCodes;
}

std::optional<int> CheatChecker::take(std::uint16_t buttons) {
    if (buttons == std::exchange(previous, buttons) || buttons == 0) {
        return std::nullopt;
    }
    std::shift_left(history.begin(), history.end(), 1);
    history.back() = buttons;
    const auto* code = std::ranges::find(retailCodes, history, &CheatCode::buttons);
    if (code == retailCodes.end()) {
        return std::nullopt;
    }
    history = {};
    return static_cast<int>(code - retailCodes.begin());
}

} // namespace stillwell::game
