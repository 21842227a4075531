#include "timeline/frame_clock.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace stillwell::timeline {
namespace {

using namespace std::chrono_literals;

RC_GTEST_PROP(FrameClock, AnHourIs108000StepsAtAnyFrameRate, ()) {
    const std::chrono::nanoseconds frame(*rc::gen::inRange(20'000'000, 133'000'000));
    FrameClock clock;
    int steps = 0;
    for (std::chrono::nanoseconds left = 1h; left > 0s; left -= frame) {
        steps += clock.advance(std::min(frame, left));
    }
    RC_ASSERT(steps == 108000);
}

TEST(FrameClock, ALongFrameRunsFourStepsAndDropsTheRest) {
    FrameClock clock;
    EXPECT_EQ(clock.advance(10s), 4);
    EXPECT_EQ(clock.advance(25ms), 0);
    EXPECT_FLOAT_EQ(clock.leftover(), 0.75F);
}

} // namespace
} // namespace stillwell::timeline
