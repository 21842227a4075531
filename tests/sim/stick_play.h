#pragma once

#include "arena.h"

// Ways to play the stick games. Each returns the steps that it took for the game to end, or `givenUp`.
namespace stillwell::sim {

constexpr int givenUp = 2000;
constexpr std::string_view cuffedAlly = "ally friend at=0,1,0 cuffed=yes";
constexpr std::string_view parkedCar = "car ride at=1.6,0,0";

/// Calls `move(step)` before each step.
inline int playStickGame(Arena& play, const std::function<void(int)>& move) {
    int steps = 0;
    for (; play.seat().game && steps < givenUp; ++steps) {
        move(steps);
        play.step();
    }
    play.stick({}).release(L1 | R1);
    return steps;
}

/// L1 and R1 in turn, one every `period` steps.
inline int mash(Arena& play, int period) {
    return playStickGame(play, [&](int step) { play.release(L1 | R1).press(step / period % 2 == 0 ? L1 : R1); });
}

inline int followMark(Arena& play, float travel = 1, float degreesOff = 0) {
    return playStickGame(play, [&](int) {
        play.stick(directionOf(headingOf(stickGameMeter(play.world, 0)->mark) + toRadians(degreesOff)) * travel);
    });
}

/// Anticlockwise, if `degreesPerStep` is positive.
inline int twirl(Arena& play, float travel, float degreesPerStep) {
    return playStickGame(play, [&](int step) {
        play.stick(directionOf(toRadians(degreesPerStep * static_cast<float>(step))) * travel);
    });
}

} // namespace stillwell::sim
