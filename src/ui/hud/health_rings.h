#pragma once

#include "ui/hud/hud_frame.h"

namespace stillwell::ui {

/// When one player's health rings show. They lie in the world, so it is the scene that draws them.
class HealthRings {
public:
    /// Brings them up for four seconds.
    void call() { holdSteps_ = 4 * stepsPerSecond; }
    void update(const HudPlayer& player, const Pad& pad);

    [[nodiscard]] float opacity() const { return static_cast<float>(fadeSteps_) / fadeLength; }

private:
    static constexpr int fadeLength = stepsPerSecond / 2;

    int holdSteps_ = 0;
    int fadeSteps_ = 0;

public:
    STILLWELL_FIELDS(holdSteps_, fadeSteps_)
};

} // namespace stillwell::ui
