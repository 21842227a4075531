#include "base/pad.h"

#include <gtest/gtest.h>

#include <vector>

namespace stillwell {
namespace {

PadSample holding(std::uint16_t buttons) {
    PadSample sample;
    sample.set(buttons, true);
    return sample;
}

TEST(Stick, EveryPercentageGivesTheByteOfTheInputScriptFormula) {
    for (int percent = 1; percent <= 100; ++percent) {
        const int travel = (95 * percent + 50) / 100;
        const auto stick = Stick::reading(Vec2(static_cast<float>(percent) / 100));
        EXPECT_EQ(stick.x, 160 + travel) << percent;
        EXPECT_EQ(stick.y, 95 - travel) << percent;
    }
    EXPECT_EQ(Stick::reading({0, 0}), (Stick{128, 128}));
}

TEST(Stick, ReadsZeroInsideTheDeadZoneAndOneAtTheEdge) {
    EXPECT_EQ((Stick{95, 160}).value(), Vec2(0, 0));
    EXPECT_EQ((Stick{255, 0}).value(), Vec2(1, 1));
    EXPECT_EQ((Stick{0, 255}).value(), Vec2(-1, -1));
    EXPECT_EQ((Stick{0, 255}).travel(), 1);
}

TEST(Pad, AHeldButtonIsOnePressAndOneRelease) {
    Pad pad;
    int presses = 0;
    int releases = 0;
    for (int step = 0; step < 10; ++step) {
        pad.update(holding(step < 5 ? Cross : 0));
        presses += pad.pressed(Cross) ? 1 : 0;
        releases += pad.released(Cross) ? 1 : 0;
    }
    EXPECT_EQ(presses, 1);
    EXPECT_EQ(releases, 1);
}

TEST(Pad, OfADiagonalTheHardestDirectionSurvivesAndTiesGoRight) {
    Pad pad;
    PadSample sample = holding(DpadUp | DpadRight | Square);
    pad.update(sample);
    EXPECT_EQ(pad.now.buttons, DpadRight | Square);
    sample.pressure[13] = 100;
    pad.update(sample);
    EXPECT_EQ(pad.now.buttons, DpadUp | Square);
}

TEST(Pad, TheDpadRepeatsOnSamples1And15AndThenEveryFourth) {
    Pad pad;
    std::vector<int> fired;
    for (int sample = 1; sample <= 24; ++sample) {
        pad.update(holding(DpadDown));
        if (pad.repeated(DpadDown)) {
            fired.push_back(sample);
        }
    }
    EXPECT_EQ(fired, (std::vector{1, 15, 19, 23}));
}

TEST(Pad, UnpluggedItReadsNeutralWhateverWasHeld) {
    PadSample sample = holding(Cross);
    sample.left = {255, 0};
    sample.connected = false;
    Pad pad;
    pad.update(sample);
    EXPECT_FALSE(pad.held(Cross));
    EXPECT_EQ(pad.now.left.travel(), 0);
}

} // namespace
} // namespace stillwell
