#pragma once

#include "base/game_time.h"
#include "base/pad.h"
#include "ui/cues.h"

namespace stillwell::ui {

enum class MenuCommand : std::uint8_t { None, Up, Down, Left, Right, Accept, Back };

/// -1, 0 or 1.
constexpr int stepAcross(MenuCommand command) {
    return command == MenuCommand::Right ? 1 : command == MenuCommand::Left ? -1 : 0;
}
constexpr int stepDown(MenuCommand command) {
    return command == MenuCommand::Down ? 1 : command == MenuCommand::Up ? -1 : 0;
}

namespace menu_cue {
constexpr std::string_view move = "interface/move";
constexpr std::string_view accept = "interface/accept";
constexpr std::string_view refused = "interface/refused";
constexpr std::string_view back = "interface/back";
constexpr std::string_view countdown = "interface/countdown";
} // namespace menu_cue

/// Turns both pads into a screen's commands, and keeps the screen's time. It must read every step.
class MenuInput {
public:
    MenuCommand read(const Pads& pads);
    /// Since the screen opened.
    [[nodiscard]] Milliseconds age() const { return millisecondsAfter(steps_); }

private:
    MenuCommand buttonCommand(const Pad& pad) const;

    std::int64_t steps_ = 0;
    std::int64_t lastCommand_ = -stepsPerSecond;
    std::uint16_t pressedHere_ = 0; ///< A button that was down before the screen opened does nothing when released.
    MenuCommand stickHeld_ = MenuCommand::None;

public:
    STILLWELL_FIELDS(steps_, lastCommand_, pressedHere_, stickHeld_)
};

inline bool startPressed(const Pads& pads) {
    return pads[0].pressed(StartButton) || pads[1].pressed(StartButton);
}

/// From 0 at `start` to 1 after `duration`.
constexpr float progressOf(Milliseconds now, Milliseconds start, Milliseconds duration) {
    return std::clamp(static_cast<float>(now - start) / static_cast<float>(duration), 0.0F, 1.0F);
}

/// From 0 to 1 and back, taking `eachWay` for each.
constexpr float pulseOf(Milliseconds now, Milliseconds eachWay) {
    const Milliseconds phase = now % (2 * eachWay);
    return progressOf(std::min(phase, 2 * eachWay - phase), 0, eachWay);
}

} // namespace stillwell::ui
