#pragma once

#include "sim/world.h"
#include "timeline/pad_action.h"

namespace stillwell::timeline {

/// Two pads that are worked by actions instead of hands. At first port 1 is plugged in and port 2 is not.
class ScriptedPads {
public:
    /// Takes effect at the next sample. A console line is not for the pads, and is ignored.
    void apply(const PadAction& action);
    /// The next frame's pads. Steering looks at the world.
    PadSamples sample(const sim::World& world);
    [[nodiscard]] bool steering() const;

private:
    struct Port {
        PadSample held;
        std::uint16_t tapped = 0; ///< To be released after the next sample.
        std::array<std::optional<std::uint8_t>, 16> pinnedPressure;
        std::optional<Steer> steer;
    };

    static void steer(Port& port, const sim::World& world, int index);

    std::array<Port, portCount> ports_{Port{}, Port{.held = unplugged}};
};

} // namespace stillwell::timeline
