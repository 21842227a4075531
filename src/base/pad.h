#pragma once

#include "base/fields.h"
#include "base/geometry.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace stillwell {

/// The bits of the console's button word.
enum Button : std::uint16_t {
    L2 = 0x0001,
    R2 = 0x0002,
    L1 = 0x0004,
    R1 = 0x0008,
    Triangle = 0x0010,
    Circle = 0x0020,
    Cross = 0x0040,
    Square = 0x0080,
    Select = 0x0100,
    L3 = 0x0200,
    R3 = 0x0400,
    StartButton = 0x0800,
    DpadUp = 0x1000,
    DpadRight = 0x2000,
    DpadDown = 0x4000,
    DpadLeft = 0x8000,
};

/// By bit number.
constexpr std::array<std::string_view, 16> buttonNames{"l2",    "r2",     "l1",     "r1",  "triangle", "circle",
                                                       "cross", "square", "select", "l3",  "r3",       "start",
                                                       "up",    "right",  "down",   "left"};

constexpr std::uint16_t buttonsWithoutPressure = Select | L3 | R3 | StartButton;

std::optional<Button> buttonNamed(std::string_view name);

/// A stick's raw bytes: 0 is left or up, 128 at rest.
struct Stick {
    std::uint8_t x = 128;
    std::uint8_t y = 128;
    STILLWELL_FIELDS(x, y)

    bool operator==(const Stick&) const = default;

    /// The bytes that read as about `value`, whose axes are -1 to 1 with y up.
    static Stick reading(Vec2 value);
    /// Each axis -1 to 1 after the pad's own dead zone; y is up.
    [[nodiscard]] Vec2 value() const;
    /// The length of `value`, at most 1.
    [[nodiscard]] float travel() const;
};

/// What one port reports for one step.
struct PadSample {
    bool connected = true;
    std::uint16_t buttons = 0;
    Stick left;
    Stick right;
    std::array<std::uint8_t, 16> pressure{}; ///< By bit number; L3, R3, START and SELECT have none.
    STILLWELL_FIELDS(connected, buttons, left, right, pressure)

    bool operator==(const PadSample&) const = default;

    /// Sets or clears buttons as a digital source does: fully pressed, or not at all.
    void set(std::uint16_t mask, bool down);
};

/// Two sources on one port: the buttons of both, and of each stick the one that is pushed further.
PadSample merged(const PadSample& a, const PadSample& b);

constexpr int portCount = 2;
using PadSamples = std::array<PadSample, portCount>;
constexpr PadSample unplugged{.connected = false};

/// A pad as the game sees it: the newest sample, and enough history to tell presses from holds.
/// A query with a mask of several buttons asks about any of them.
struct Pad {
    PadSample now = unplugged;
    std::array<std::uint16_t, 8> history{}; ///< Button words, newest first.
    std::uint32_t dpadHeldSamples = 0;
    STILLWELL_FIELDS(now, history, dpadHeldSamples)

    /// Takes the next step's sample.
    void update(const PadSample& sample);

    [[nodiscard]] bool held(std::uint16_t mask) const { return (history[0] & mask) != 0; }
    [[nodiscard]] bool pressed(std::uint16_t mask) const { return (history[0] & ~history[1] & mask) != 0; }
    [[nodiscard]] bool released(std::uint16_t mask) const { return (~history[0] & history[1] & mask) != 0; }
    /// A d-pad direction, on its held samples 1, 15, 19, 23...
    [[nodiscard]] bool repeated(Button direction) const;
};

using Pads = std::array<Pad, portCount>;

} // namespace stillwell
