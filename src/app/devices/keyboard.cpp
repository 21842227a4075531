#include "app/devices/keyboard.h"

#include <bit>

namespace stillwell::app {
namespace {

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
        *this = Keyboard(*keys_);
    }
}

PadSample Keyboard::sample() {
    const auto down = held_ | std::exchange(latched_, {});
    PadSample pad;
    Vec2 walk{0};
    for (const auto& [name, key, buttons, use, yields] : keys_->bindings()) {
        using enum viewer::KeyUse;
        if (key != 0 && down[key]) {
            pad.set(buttons, true);
            walk += Vec2(use == Right, use == Forward) - Vec2(use == Left, use == Back);
        }
    }
    pad.left = Stick::reading(walk);
    pad.right = mouseStick();
    return pad;
}

Stick Keyboard::mouseStick() {
    return {yawAxis.pay(turnOwed_.x), pitchAxis.pay(turnOwed_.y)};
}

ui::KeyLabels Keyboard::labels() const {
    ui::KeyLabels labels;
    for (const auto& [name, key, buttons, use, yields] : keys_->bindings()) {
        if (key != 0 && std::has_single_bit(buttons) && labels[std::countr_zero(buttons)].empty()) {
            labels[std::countr_zero(buttons)] =
                key == SDL_SCANCODE_RETURN ? "Enter"
                                           : SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)));
        }
    }
    return labels;
}

} // namespace stillwell::app
