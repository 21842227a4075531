#pragma once

#include "base/game_time.h"
#include "base/pad.h"
#include "ui/cues.h"

namespace stillwell::ui {

struct Canvas;

/// The names of a Rumble's sides, a prompt, and a countdown. It lies over play, as a part of the HUD does.
class RumbleIntro {
public:
    explicit RumbleIntro(std::vector<std::string> names) : names_(std::move(names)) {}

    /// True once the countdown is over.
    bool update(const Pads& pads, Cues& cues);
    void draw(Canvas& canvas) const;

private:
    [[nodiscard]] Milliseconds promptTime() const;
    void drawNames(Canvas& canvas, float opacity) const;

    std::vector<std::string> names_;
    std::int64_t steps_ = 0; ///< Since it began, and then since it was confirmed.
    bool confirmed_ = false;

public:
    STILLWELL_FIELDS(names_, steps_, confirmed_)
};

} // namespace stillwell::ui
