#pragma once

#include "base/pad.h"
#include "base/result.h"

#include <string>
#include <variant>
#include <vector>

namespace stillwell::timeline {

struct SetButtons {
    enum class How : std::uint8_t { Press, Release, Tap };

    How how = How::Press;
    std::uint16_t buttons = 0;
};

struct SetStick {
    bool left = true;
    Stick stick;
};

struct SetConnected {
    bool connected = true;
};

struct PinPressure {
    Button button = Cross;
    std::optional<std::uint8_t> pressure; ///< None lets it follow the button again.
};

/// Aims the left stick at each point in turn.
struct Steer {
    float travel = 1;
    std::vector<Vec2> points; ///< Metres.
};

/// A line for the command console.
struct ConsoleLine {
    std::string command;
};

/// A line of an input script, less its frame.
struct PadAction {
    int port = 0;
    std::variant<SetButtons, SetStick, SetConnected, PinPressure, Steer, ConsoleLine> what;
};

/// Reads "[p1|p2] ACTION ARGUMENTS", in any letter case.
Result<PadAction> parsePadAction(std::string_view text);

} // namespace stillwell::timeline
