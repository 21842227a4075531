#pragma once

#include "base/fields.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// A marker on a track: how far ahead the quarry is. The maximum is the track's left end.
struct ChaseGauge {
    static constexpr float height = 0.13F; ///< GUI units.

    SpriteWord endIcon = 0;
    SpriteWord track = 0;
    float value = 30;
    float maximum = 60;
    float minimum = 0;
    STILLWELL_FIELDS(endIcon, track, value, maximum, minimum)

    void draw(const Painter& painter) const;
};

/// A runner inside a dial, with a label. The dial can be run up or down against the clock.
class ChaseDial {
public:
    static constexpr float height = 0.2F; ///< GUI units.

    explicit ChaseDial(std::string label) : label_(std::move(label)) {}

    void showFull();
    /// Fills the dial over that time, or empties it if the time is negative.
    void startTimeout(float seconds, std::string label);

    [[nodiscard]] const std::string& label() const { return label_; }
    [[nodiscard]] bool timedOut() const { return timeoutSteps_ > 0 && steps_ >= timeoutSteps_; }

    void update() { ++steps_; }
    void draw(const Painter& painter) const;

private:
    std::string label_;
    bool showsDial_ = false;
    bool rises_ = false;
    std::int64_t timeoutSteps_ = 0; ///< 0 while no timeout runs.
    std::int64_t steps_ = 0;

public:
    STILLWELL_FIELDS(label_, showsDial_, rises_, timeoutSteps_, steps_)
};

} // namespace stillwell::ui
