#pragma once

#include "assets/movie.h"

// The intro is measured in seconds, and in the units of a frame of 960 x 540 with y down.
namespace stillwell::content::intro {

constexpr Vec2 frameSize{960, 540};
constexpr float shoreline = 396;

constexpr float barSeconds = 64.0F / stepsPerSecond; ///< Of the street music.
constexpr float titleTime = 6 * barSeconds;
constexpr float length = 9 * barSeconds;
inline constexpr std::array fireworkTimes{titleTime, titleTime + barSeconds / 2, titleTime + barSeconds,
                                          titleTime + barSeconds * 1.25F, titleTime + barSeconds * 1.75F};

/// From 0 to 1 between two times, gently at both ends.
inline float eased(float time, float from, float to) {
    return glm::smoothstep(from, to, time);
}

Result<std::unique_ptr<MoviePictures>> openShot();

} // namespace stillwell::content::intro
