#include "timeline/frame_clock.h"

#include "base/game_time.h"

#include <algorithm>

namespace stillwell::timeline {
namespace {

constexpr std::int64_t nanostepsPerStep = std::nano::den;
constexpr std::int64_t wholeStep = nanostepsPerStep * normalSpeed;

} // namespace

int FrameClock::advance(std::chrono::nanoseconds elapsed, int speed) {
    // More than this is dropped anyway, and after a machine's long sleep it would overflow.
    constexpr std::chrono::nanoseconds longest = std::chrono::hours(1);
    return take(std::min(elapsed, longest).count() * stepsPerSecond, speed);
}

int FrameClock::advanceOneTick(int speed) {
    return take(nanostepsPerStep, speed);
}

int FrameClock::take(std::int64_t nanosteps, int speed) {
    const int rate = std::max(speed, normalSpeed);
    progress_ += nanosteps * rate;
    const std::int64_t due = progress_ / wholeStep;
    progress_ %= wholeStep;
    return static_cast<int>(std::min<std::int64_t>(due, (mostStepsInAFrame * rate + normalSpeed - 1) / normalSpeed));
}

float FrameClock::leftover() const {
    return static_cast<float>(progress_) / static_cast<float>(wholeStep);
}

} // namespace stillwell::timeline
