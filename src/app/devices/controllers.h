#pragma once

#include "base/pad.h"

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <memory>
#include <string>

namespace stillwell::app {

/// SDL's game controllers as the two pads. One that comes back takes the port that it had, if that is still free.
/// Any other takes the lowest free port, and unplugging one never moves the other.
class Controllers {
public:
    Controllers();
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;
    ~Controllers();

    void handle(const SDL_Event& event);
    /// For one step. A button that was pressed and released since the last is seen once.
    PadSamples sample();
    /// `strength` is 0 to 1.
    void vibrate(int port, float strength, int milliseconds);

private:
    struct Port {
        std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller{nullptr, SDL_GameControllerClose};
        std::string identity; ///< Of the controller that is here, or was here last.
        std::uint16_t latched = 0;
    };

    void plugIn(int deviceIndex);
    Port* portOf(SDL_JoystickID instance);

    std::array<Port, portCount> ports_;
};

} // namespace stillwell::app
