#pragma once

#include "app/devices/controllers.h"
#include "app/devices/keyboard.h"

namespace stillwell::app {

/// All that a player holds. The keyboard shares port 1 with its controller.
class Devices {
public:
    explicit Devices(const viewer::KeyMap& keys) : keyboard_(keys) {}

    void handle(const SDL_Event& event);
    PadSamples sample();
    Controllers& controllers() { return controllers_; }
    /// Null while a controller is what was used last, so that texts show its buttons.
    [[nodiscard]] const ui::KeyLabels* keysInUse() {
        return controllerInUse_ ? nullptr : &(labels_ = keyboard_.labels());
    }

private:
    Keyboard keyboard_;
    Controllers controllers_;
    ui::KeyLabels labels_;
    bool controllerInUse_ = false;
};

} // namespace stillwell::app
