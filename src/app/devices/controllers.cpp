#include "app/devices/controllers.h"

#include <SDL.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace stillwell::app {
namespace {

/// By SDL's button number. Its face buttons go by position: A is south.
constexpr std::array<std::uint16_t, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1> controllerButtons{
    Cross, Circle, Square, Triangle, Select, 0, StartButton, L3, R3, L1, R1, DpadUp, DpadDown, DpadLeft, DpadRight};

float controllerAxis(SDL_GameController* controller, SDL_GameControllerAxis axis) {
    return static_cast<float>(SDL_GameControllerGetAxis(controller, axis)) / SDL_JOYSTICK_AXIS_MAX;
}

Stick controllerStick(SDL_GameController* controller, SDL_GameControllerAxis x, SDL_GameControllerAxis y) {
    Vec2 stick{controllerAxis(controller, x), controllerAxis(controller, y)};
    // The console's stick reaches the corners of a square, where a modern one's gate is round.
    if (const float longest = std::max(std::abs(stick.x), std::abs(stick.y)); longest > 0) {
        stick *= glm::length(stick) / longest;
    }
    const auto byte = [](float axis) { return static_cast<std::uint8_t>(std::clamp(128 + axis * 128, 0.0F, 255.0F)); };
    return {byte(stick.x), byte(stick.y)};
}

PadSample readController(SDL_GameController* controller) {
    PadSample pad{.left = controllerStick(controller, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY),
                  .right = controllerStick(controller, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY)};
    for (std::size_t button = 0; button < controllerButtons.size(); ++button) {
        pad.set(controllerButtons[button],
                SDL_GameControllerGetButton(controller, static_cast<SDL_GameControllerButton>(button)) != 0);
    }
    for (const auto& [axis, button] :
         {std::pair{SDL_CONTROLLER_AXIS_TRIGGERLEFT, L2}, {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, R2}}) {
        const float travel = std::max(controllerAxis(controller, axis), 0.0F);
        pad.set(button, travel >= 0.25F);
        pad.pressure[std::countr_zero(static_cast<std::uint16_t>(button))] = static_cast<std::uint8_t>(travel * 255);
    }
    return pad;
}

std::string controllerIdentity(SDL_GameController* controller) {
    std::string identity(33, '\0');
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller)), identity.data(),
                              static_cast<int>(identity.size()));
    const char* serial = SDL_GameControllerGetSerial(controller);
    return identity + (serial != nullptr ? serial : "");
}

} // namespace

Controllers::Controllers() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Controllers::~Controllers() {
    ports_ = {};
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Controllers::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        plugIn(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        if (Port* port = portOf(event.cdevice.which)) {
            port->controller.reset();
            port->latched = 0;
        }
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button < controllerButtons.size()) {
        if (Port* port = portOf(event.cbutton.which)) {
            port->latched |= controllerButtons[event.cbutton.button];
        }
    }
}

PadSamples Controllers::sample() {
    PadSamples pads{unplugged, unplugged};
    for (std::size_t index = 0; index < ports_.size(); ++index) {
        if (Port& port = ports_[index]; port.controller) {
            pads[index] = readController(port.controller.get());
            pads[index].set(std::exchange(port.latched, 0), true);
        }
    }
    return pads;
}

void Controllers::vibrate(int port, float strength, int milliseconds) {
    if (const auto& controller = ports_[port].controller) {
        const auto motor = static_cast<Uint16>(std::clamp(strength, 0.0F, 1.0F) * 0xFFFF);
        SDL_GameControllerRumble(controller.get(), motor, motor, milliseconds);
    }
}

void Controllers::plugIn(int deviceIndex) {
    if (portOf(SDL_JoystickGetDeviceInstanceID(deviceIndex)) != nullptr) {
        return;
    }
    Port arrival;
    arrival.controller.reset(SDL_GameControllerOpen(deviceIndex));
    if (!arrival.controller) {
        return;
    }
    arrival.identity = controllerIdentity(arrival.controller.get());
    auto* port = std::ranges::find_if(
        ports_, [&](const Port& old) { return !old.controller && old.identity == arrival.identity; });
    port = port != ports_.end() ? port : std::ranges::find_if(ports_, [](const Port& any) { return !any.controller; });
    if (port != ports_.end()) {
        *port = std::move(arrival);
    }
}

Controllers::Port* Controllers::portOf(SDL_JoystickID instance) {
    auto* port = std::ranges::find_if(ports_, [instance](const Port& any) {
        return any.controller &&
               SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(any.controller.get())) == instance;
    });
    return port != ports_.end() ? port : nullptr;
}

} // namespace stillwell::app
