#pragma once

#include <SDL.h>

#include <vector>

namespace stillwell::test {

/// A controller that SDL treats as a real one.
class VirtualController {
public:
    explicit VirtualController(Uint16 product) {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = 15,
                                                  .vendor_id = 1,
                                                  .product_id = product};
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    }
    VirtualController(const VirtualController&) = delete;
    VirtualController& operator=(const VirtualController&) = delete;
    ~VirtualController() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick)) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_JoystickClose(joystick);
    }

    void hold(const std::vector<SDL_GameControllerButton>& buttons, Uint8 down) const {
        for (const SDL_GameControllerButton button : buttons) {
            SDL_JoystickSetVirtualButton(joystick, button, down);
        }
    }

    SDL_Joystick* joystick;
};

} // namespace stillwell::test
