#pragma once

#include "assets/artwork.h"
#include "base/game_time.h"
#include "ui/gui_space.h"

#include <array>
#include <string>

namespace stillwell::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

/// How a text looks until its own markup says otherwise.
struct TextStyle {
    Color color = textGrey;
    float scale = 1;
    Align align = Align::Left;
    Typeface typeface = Typeface::Small;
    float wrapWidth = 0; ///< GUI units; 0 never wraps.
    float fitWidth = 0;  ///< GUI units. Above 0, a wider text is drawn smaller.
    float opacity = 1;
    float lastLineOpacity = 1;
    bool shadow = true;
    bool markup = true;           ///< Off for what a player typed, which is drawn as it is.
    bool onePlayerBreaks = false; ///< Whether <CR2> breaks the line.

    bool operator==(const TextStyle&) const = default;
};

/// The key that stands for each pad button, by bit number.
using KeyLabels = std::array<std::string, 16>;

/// What is the same for every text of a frame.
struct TextSetting {
    const Artwork* artwork = nullptr;
    const KeyLabels* keys = nullptr; ///< When set, buttons are drawn as these keys.
    Milliseconds clock = 0;          ///< Drives pulses and moving sticks.
};

} // namespace stillwell::ui
