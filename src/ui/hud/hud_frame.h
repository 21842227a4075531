#pragma once

#include "base/color.h"
#include "base/fields.h"

#include <array>

namespace stillwell::ui {

/// What the game is like in this frame, as far as the HUD's layout depends on it.
struct HudLayout {
    bool twoPlayers = false;
    bool splitScreen = false;
};

/// The colour slots that scripts configure, by number.
struct HudPalette {
    static constexpr int red = 3;
    static constexpr int gold = 4;
    static constexpr int purple = 6;

    std::array<Color, 9> slots{{{178, 178, 178},
                                white,
                                {0x49, 0xB7, 0x49},
                                {0x86, 0x1A, 0x1A},
                                {0x80, 0x64, 0x00},
                                {0x50, 0x50, 0x50},
                                {0x6A, 0x41, 0x83},
                                {0x23, 0x53, 0xBC},
                                {0x23, 0x53, 0xBC}}};
    STILLWELL_FIELDS(slots)
};

} // namespace stillwell::ui
