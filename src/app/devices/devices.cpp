#include "app/devices/devices.h"

namespace stillwell::app {

void Devices::handle(const SDL_Event& event) {
    keyboard_.handle(event);
    controllers_.handle(event);
    const bool stickPushed =
        event.type == SDL_CONTROLLERAXISMOTION && std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 2;
    if (event.type == SDL_CONTROLLERDEVICEADDED || event.type == SDL_CONTROLLERBUTTONDOWN || stickPushed) {
        controllerInUse_ = true;
    } else if (event.type == SDL_KEYDOWN) {
        controllerInUse_ = false;
    }
}

PadSamples Devices::sample() {
    PadSamples pads = controllers_.sample();
    pads[0] = merged(pads[0], keyboard_.sample());
    return pads;
}

} // namespace stillwell::app
