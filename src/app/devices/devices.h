#pragma once

#include "app/devices/controllers.h"
#include "app/devices/keyboard.h"

namespace stillwell::app {

/// All that a player holds. The keyboard shares port 1 with its controller.
class Devices {
public:
    void handle(const SDL_Event& event);
    PadSamples sample();
    Controllers& controllers() { return controllers_; }
    /// Null while a controller is what was used last, so that texts show its buttons.
    [[nodiscard]] const ui::KeyLabels* keysInUse() const { return controllerInUse_ ? nullptr : &labels_; }

private:
    Keyboard keyboard_;
    Controllers controllers_;
    ui::KeyLabels labels_ = Keyboard::labels();
    bool controllerInUse_ = false;
};

} // namespace stillwell::app
