#pragma once

#include "base/pad.h"
#include "base/random.h"
#include "sim/planar.h"

namespace stillwell::sim {

/// Changes a sample as a restless player might: the stick mostly full over, and buttons down for a few steps.
inline void fidget(PadSample& sample, Random& random) {
    sample.connected = true;
    if (random.between(1, 14) == 1) {
        const float travel = random.between(1, 3) == 1 ? random.unit() : 1;
        sample.left = Stick::reading(directionOf(random.uniform(-pi, pi)) * travel);
    }
    if (random.between(1, 40) == 1) {
        sample.right.x = static_cast<std::uint8_t>(random.between(0, 255));
        sample.right.y = static_cast<std::uint8_t>(random.between(0, 255));
    }
    for (const auto& [button, oneIn] : std::to_array<std::pair<Button, int>>({{Triangle, 12},
                                                                              {Square, 40},
                                                                              {Cross, 60},
                                                                              {Circle, 50},
                                                                              {L2, 30},
                                                                              {L1, 90},
                                                                              {R1, 120},
                                                                              {R3, 200},
                                                                              {DpadRight, 200}})) {
        const bool down = (sample.buttons & button) != 0;
        if (random.between(1, down ? 4 : oneIn) == 1) {
            sample.set(button, !down);
        }
    }
}

} // namespace stillwell::sim
