#pragma once

#include "ui/hud/screen_effects.h"

namespace stillwell::ui {

/// The fade from black that opens a screen, and the one to black that closes it.
class Curtain {
public:
    explicit Curtain(float openingSeconds) { fade_.in(openingSeconds); }

    void close(float seconds) {
        fade_.out(seconds);
        closing_ = true;
    }
    void update() { fade_.update(); }
    /// A step of a screen that stands still once it is closing: until then, `act` runs. True when it has closed.
    template <typename Act>
    bool update(Act act) {
        update();
        if (closing_) {
            return closed();
        }
        act();
        return false;
    }

    [[nodiscard]] bool open() const { return !closing_ && fade_.isClear(); }
    [[nodiscard]] bool closing() const { return closing_; }
    [[nodiscard]] bool closed() const { return closing_ && fade_.isBlack(); }
    void draw(Canvas& canvas) const { fade_.draw(canvas); }

private:
    Fade fade_;
    bool closing_ = false;

public:
    STILLWELL_FIELDS(fade_, closing_)
};

} // namespace stillwell::ui
