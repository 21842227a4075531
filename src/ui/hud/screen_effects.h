#pragma once

#include "base/fields.h"

namespace stillwell::ui {

struct Canvas;

/// A value that moves to another in a straight line, a step at a time.
class Ramp {
public:
    /// With no time to take, it is there at once.
    void start(float from, float to, float seconds);
    void update() { stepsLeft_ -= moving() ? 1 : 0; }

    [[nodiscard]] float value() const { return to_ - perStep_ * static_cast<float>(stepsLeft_); }
    [[nodiscard]] bool moving() const { return stepsLeft_ > 0; }

private:
    float to_ = 0;
    float perStep_ = 0;
    int stepsLeft_ = 0;

public:
    STILLWELL_FIELDS(to_, perStep_, stepsLeft_)
};

/// Black over the whole window.
class Fade {
public:
    /// Starts from full black.
    void in(float seconds);
    /// Starts from where it is. One longer than 0.2 s ends 0.2 s early, as the game's does.
    void out(float seconds);
    void update() { level_.update(); }

    /// 0 is clear and 1 black.
    [[nodiscard]] float level() const { return level_.value(); }
    [[nodiscard]] bool running() const { return level_.moving(); }
    [[nodiscard]] bool isClear() const { return !running() && level() == 0; }
    [[nodiscard]] bool isBlack() const { return !running() && level() == 1; }

    void draw(Canvas& canvas) const;

private:
    Ramp level_;

public:
    STILLWELL_FIELDS(level_)
};

/// The black bars of a cinematic scene.
class Letterbox {
public:
    void move(bool in, float seconds);
    void update() { share_.update(); }

    /// In, or on its way in or out.
    [[nodiscard]] bool active() const { return share_.moving() || share_.value() > 0; }

    void draw(Canvas& canvas) const;

private:
    Ramp share_;

public:
    STILLWELL_FIELDS(share_)
};

/// What scripts lay over the picture. It moves on at every step, whichever mode is on top.
struct ScreenEffects {
    Fade fade;
    Letterbox letterbox;
    STILLWELL_FIELDS(fade, letterbox)

    void update();
    void draw(Canvas& canvas) const;
};

} // namespace stillwell::ui
