#include "app/frame_pacer.h"

#include "base/game_time.h"

#include <fmt/core.h>

#include <thread>
#include <utility>

namespace stillwell::app {

using namespace std::chrono_literals;

FramePacer::Frame FramePacer::next(int speed) {
    if (cap_ > 0) {
        // Turns are counted on from one another, so that oversleeping costs no time; a late frame starts afresh.
        nextTurn_ = std::max(nextTurn_ + Clock::duration(1s) / cap_, Clock::now());
        std::this_thread::sleep_until(nextTurn_);
    }
    const auto now = Clock::now();
    lastFrameTime_ = now - std::exchange(lastFrame_, now);
    const Frame frame = cap_ == stepsPerSecond ? Frame{clock_.advanceOneTick(speed)}
                                               : Frame{clock_.advance(lastFrameTime_, speed), clock_.leftover()};
    for (Tally* tally : {&halfSecond_, &second_, &run_}) {
        ++tally->frames;
        tally->steps += frame.steps;
    }
    if (now - halfSecond_.since >= 500ms) {
        recent_ = std::exchange(halfSecond_, {now}).rates(now);
    }
    return frame;
}

std::string FramePacer::takeReading() {
    return lastFrame_ - second_.since < 1s ? "" : std::exchange(second_, {lastFrame_}).text(lastFrame_);
}

std::string FramePacer::totals() const {
    return fmt::format("{} frames and {} steps in all: {}", run_.frames, run_.steps, run_.text(lastFrame_));
}

FramePacer::Rates FramePacer::Tally::rates(Clock::time_point now) const {
    const double seconds = std::max(std::chrono::duration<double>(now - since).count(), 1e-9);
    return {static_cast<double>(frames) / seconds, static_cast<double>(steps) / seconds};
}

std::string FramePacer::Tally::text(Clock::time_point now) const {
    return fmt::format("{:.1f} frames/s, {:.1f} steps/s", rates(now).frames, rates(now).steps);
}

} // namespace stillwell::app
