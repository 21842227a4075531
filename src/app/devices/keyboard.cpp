#include "app/devices/keyboard.h"

#include <bit>

namespace stillwell::app {
namespace {

struct KeyBinding {
    SDL_Scancode key;
    std::uint16_t buttons;
};

/// A button's first key is the one that texts show.
constexpr auto keyBindings = std::to_array<KeyBinding>({
    {SDL_SCANCODE_1, L2},
    {SDL_SCANCODE_3, R2},
    {SDL_SCANCODE_Q, L1},
    {SDL_SCANCODE_E, R1},
    {SDL_SCANCODE_I, Triangle},
    {SDL_SCANCODE_L, Circle},
    {SDL_SCANCODE_K, Cross},
    {SDL_SCANCODE_SPACE, Cross},
    {SDL_SCANCODE_J, Square},
    {SDL_SCANCODE_BACKSPACE, Select},
    {SDL_SCANCODE_F, L3},
    {SDL_SCANCODE_H, R3},
    {SDL_SCANCODE_F4, L3 | R3},
    {SDL_SCANCODE_RETURN, StartButton},
    {SDL_SCANCODE_UP, DpadUp},
    {SDL_SCANCODE_RIGHT, DpadRight},
    {SDL_SCANCODE_DOWN, DpadDown},
    {SDL_SCANCODE_LEFT, DpadLeft},
});

/// How the follow camera answers one axis of the right stick: not at all short of `firstByte`, then at a rate that
/// grows to the stick's end.
struct CameraAxis {
    int firstByte;
    float slowest; ///< Degrees a step.
    float fastest;

    /// The byte that turns by as much of `owed` as one step can, which is taken off it.
    std::uint8_t pay(float& owed) const {
        if (std::abs(owed) < slowest) {
            return Stick{}.x;
        }
        const float turn = std::min(std::abs(owed), fastest);
        const auto byte = static_cast<int>(glm::mix<float>(firstByte, 255, (turn - slowest) / (fastest - slowest)));
        const bool positive = owed > 0;
        owed -= positive ? turn : -turn;
        return static_cast<std::uint8_t>(positive ? byte : 255 - byte);
    }
};

constexpr CameraAxis yawAxis{191, 2.55F, 5};
constexpr CameraAxis pitchAxis{247, 2.5F, 2.83F};
constexpr Vec2 degreesPerMousePixel{0.2F, 0.1F};
/// A flick further than the camera can follow in this many degrees is forgotten, so it never turns on by itself.
constexpr float mostTurnOwed = 25;

} // namespace

void Keyboard::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
        held_[event.key.keysym.scancode] = latched_[event.key.keysym.scancode] = true;
    } else if (event.type == SDL_KEYUP) {
        held_[event.key.keysym.scancode] = false;
    } else if (event.type == SDL_MOUSEMOTION) {
        turnOwed_ = glm::clamp(turnOwed_ + Vec2(event.motion.xrel, event.motion.yrel) * degreesPerMousePixel,
                               -mostTurnOwed, mostTurnOwed);
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        *this = {};
    }
}

PadSample Keyboard::sample() {
    const auto down = held_ | std::exchange(latched_, {});
    PadSample pad;
    for (const auto [key, buttons] : keyBindings) {
        if (down[key]) {
            pad.set(buttons, true);
        }
    }
    const auto axis = [&](SDL_Scancode less, SDL_Scancode more) { return (down[more] ? 1 : 0) - (down[less] ? 1 : 0); };
    pad.left = Stick::reading({axis(SDL_SCANCODE_A, SDL_SCANCODE_D), axis(SDL_SCANCODE_S, SDL_SCANCODE_W)});
    pad.right = mouseStick();
    return pad;
}

Stick Keyboard::mouseStick() {
    return {yawAxis.pay(turnOwed_.x), pitchAxis.pay(turnOwed_.y)};
}

ui::KeyLabels Keyboard::labels() {
    ui::KeyLabels labels;
    for (const auto [key, buttons] : keyBindings) {
        if (std::string& label = labels[std::countr_zero(buttons)]; label.empty()) {
            label = key == SDL_SCANCODE_RETURN ? "Enter" : SDL_GetKeyName(SDL_GetKeyFromScancode(key));
        }
    }
    return labels;
}

} // namespace stillwell::app
