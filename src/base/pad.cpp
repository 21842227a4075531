#include "base/pad.h"

#include "base/text.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stillwell {
namespace {

constexpr std::uint16_t dpadButtons = DpadUp | DpadRight | DpadDown | DpadLeft;

// Bytes from deadZoneLow to deadZoneHigh read as 0, which leaves axisTravel bytes on each side.
constexpr int deadZoneLow = 95;
constexpr int deadZoneHigh = 160;
constexpr int axisTravel = 95;

float axisValue(int byte) {
    return static_cast<float>(byte - std::clamp(byte, deadZoneLow, deadZoneHigh)) / axisTravel;
}

std::uint8_t axisByte(float value) {
    if (value == 0) {
        return Stick{}.x;
    }
    // The nudge rounds halves away from zero even where a percentage, such as 0.7F, lies just under its decimal.
    const long travel = std::lround(std::clamp(value, -1.0F, 1.0F) * (axisTravel + 1e-4));
    return static_cast<std::uint8_t>((value > 0 ? deadZoneHigh : deadZoneLow) + travel);
}

/// Of a diagonal, only the direction that is pressed hardest survives.
std::uint16_t withoutDiagonals(const PadSample& sample) {
    std::uint16_t hardest = 0;
    int hardestPressure = -1;
    for (const std::uint16_t direction : {DpadRight, DpadLeft, DpadUp, DpadDown}) {
        const int pressure = sample.pressure[std::countr_zero(direction)];
        if ((sample.buttons & direction) != 0 && pressure > hardestPressure) {
            hardest = direction;
            hardestPressure = pressure;
        }
    }
    return (sample.buttons & ~dpadButtons) | hardest;
}

} // namespace

std::optional<Button> buttonNamed(std::string_view name) {
    for (std::size_t bit = 0; bit < buttonNames.size(); ++bit) {
        if (equalIgnoringCase(name, buttonNames[bit])) {
            return static_cast<Button>(1U << bit);
        }
    }
    return std::nullopt;
}

Stick Stick::reading(Vec2 value) {
    return {axisByte(value.x), axisByte(-value.y)};
}

Vec2 Stick::value() const {
    return {axisValue(x), 0.0F - axisValue(y)};
}

float Stick::travel() const {
    return std::min(1.0F, glm::length(value()));
}

void PadSample::set(std::uint16_t mask, bool down) {
    buttons = down ? buttons | mask : buttons & ~mask;
    for (std::size_t bit = 0; bit < pressure.size(); ++bit) {
        if ((mask & ~buttonsWithoutPressure & (1U << bit)) != 0) {
            pressure[bit] = down ? 255 : 0;
        }
    }
}

PadSample merged(const PadSample& a, const PadSample& b) {
    if (!a.connected || !b.connected) {
        return a.connected ? a : b;
    }
    const auto further = [](Stick first, Stick second) { return second.travel() > first.travel() ? second : first; };
    PadSample both{true, static_cast<std::uint16_t>(a.buttons | b.buttons), further(a.left, b.left),
                   further(a.right, b.right)};
    std::ranges::transform(a.pressure, b.pressure, both.pressure.begin(), std::ranges::max);
    return both;
}

void Pad::update(const PadSample& sample) {
    now = sample.connected ? sample : unplugged;
    now.buttons = withoutDiagonals(now);
    std::shift_right(history.begin(), history.end(), 1);
    history[0] = now.buttons;
    if (!held(dpadButtons) || pressed(dpadButtons)) {
        dpadHeldSamples = 0;
    }
    dpadHeldSamples += held(dpadButtons) ? 1 : 0;
}

bool Pad::repeated(Button direction) const {
    constexpr std::uint32_t firstRepeat = 15;
    constexpr std::uint32_t repeatPeriod = 4;
    const bool repeats = dpadHeldSamples >= firstRepeat && (dpadHeldSamples - firstRepeat) % repeatPeriod == 0;
    return held(direction) && (dpadHeldSamples == 1 || repeats);
}

} // namespace stillwell
