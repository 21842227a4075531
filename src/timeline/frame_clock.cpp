#include "timeline/frame_clock.h"

#include "base/game_time.h"

#include <algorithm>

namespace stillwell::timeline {
namespace {

constexpr std::int64_t nanostepsPerStep = std::nano::den;

} // namespace

int FrameClock::advance(std::chrono::nanoseconds elapsed) {
    nanosteps_ += elapsed.count() * stepsPerSecond;
    const std::int64_t due = nanosteps_ / nanostepsPerStep;
    nanosteps_ %= nanostepsPerStep;
    return static_cast<int>(std::min<std::int64_t>(due, mostStepsInAFrame));
}

float FrameClock::leftover() const {
    return static_cast<float>(nanosteps_) / nanostepsPerStep;
}

} // namespace stillwell::timeline
