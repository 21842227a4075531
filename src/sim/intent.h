#pragma once

#include "base/pad.h"

namespace stillwell::sim {

/// One update's order to a body. It is lost if the body cannot use it.
enum class Command : std::uint8_t {
    None,
    Light,         ///< Square.
    Heavy,         ///< Cross.
    Grab,          ///< A tap of circle.
    Tackle,        ///< Circle held.
    Special,       ///< Square with cross down.
    StrongGrapple, ///< Circle and cross.
    Charge,        ///< Cross with L2 down, at a run.
    Dive,          ///< Square with L2 down, at a run.
    Action,        ///< Triangle.
    SwapGrip,      ///< A press of R1.
    Rage,          ///< L1 and R1.
    Flash,         ///< Right on the d-pad.
};

/// By `Command`, the numbers that scripts know them by.
constexpr std::array<std::uint8_t, 13> commandIds{0, 15, 16, 13, 14, 34, 35, 32, 33, 10, 3, 31, 40};
/// Those of the three buttons that act for as long as they are held.
constexpr int blockCommandId = 4;
constexpr int sprintCommandId = 5;
constexpr int lockOnCommandId = 6;

/// What a pad or a brain asks of a body for one update.
struct Intent {
    Vec2 direction{0, 1}; ///< A unit vector in the world.
    float travel = 0;     ///< The stick's, 0 to 1.
    float speed = 0;      ///< An AI's, in m/s.
    Command command = Command::None;
    bool sprint = false;
    bool block = false;
    bool lockOn = false; ///< For an AI: face the target and strafe.
    STILLWELL_FIELDS(direction, travel, speed, command, sprint, block, lockOn)
};

/// Turns presses, taps and holds into commands.
struct CommandReader {
    int circleSamples = 0; ///< For which the button has been down.
    int crossSamples = 0;
    STILLWELL_FIELDS(circleSamples, crossSamples)

    /// Call it once for each sample.
    Command read(const Pad& pad, int historyHold, bool running);
};

} // namespace stillwell::sim
