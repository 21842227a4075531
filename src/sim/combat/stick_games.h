#pragma once

#include "base/pad.h"
#include "sim/handle.h"

#include <span>
#include <variant>

namespace stillwell::sim {

struct World;
struct Human;

/// Frees a cuffed ally: L1 and R1 in turn.
struct ButtonMash {
    int progress = 0;
    std::uint16_t lastButton = 0;
    STILLWELL_FIELDS(progress, lastButton)
};

/// Keeps the stick on a mark that jumps.
struct Mugging {
    float mark = 0; ///< The stick's angle, as a heading with up at 0.
    int stepsOn = 0;
    int stepsOff = 0;
    STILLWELL_FIELDS(mark, stepsOn, stepsOff)
};

/// Turns the stick anticlockwise, a screw at a time.
struct StereoTheft {
    int stage = 0;
    float turned = 0; ///< Radians in this stage.
    int pauseSteps = 0;
    STILLWELL_FIELDS(stage, turned, pauseSteps)
};

/// Follows each stroke of `tagPattern` with the stick.
struct Tagging {
    int stepsOff = 0;
    STILLWELL_FIELDS(stepsOff)
};

struct StickGame {
    std::variant<ButtonMash, Mugging, StereoTheft, Tagging> rules;
    Handle object = Handle::None; ///< The ally, the victim, the car or the wall.
    Vec2 stick{};                 ///< At the last update.
    bool onMark = false;
    STILLWELL_FIELDS(rules, object, stick, onMark)
};

/// What to show of a stick game.
struct StickGameMeter {
    enum class Kind : std::uint8_t { ButtonMash, Mugging, StereoTheft, Tagging };

    Kind kind = Kind::ButtonMash;
    float progress = 0;  ///< Of the whole game, 0 to 1.
    float failure = 0;   ///< 0 to 1; the game is lost at 1.
    int stages = 1;      ///< Equal parts of `progress`.
    Vec2 stick{};        ///< x right, y up.
    Vec2 mark{};         ///< Where to hold the stick, or zero.
    float tolerance = 0; ///< Radians on each side of the mark.
    bool onMark = false;
    Button nextButton = L1; ///< For the button mash.
};

std::optional<StickGameMeter> stickGameMeter(const World& world, int port);

/// The corners of a tag's line, each 0 to 1 across the wall as one faces it, and up it.
std::span<const Vec2> tagPattern();

/// Runs the player's game, if he is at one.
void updateStickGame(World& world, Human& human, const Pad& pad);

} // namespace stillwell::sim
