#include "ui/hud/camera_icon.h"

#include "ui/hud/hud_look.h"

namespace stillwell::ui {

void CameraIcon::enable(bool enabled) {
    enabled_ = enabled;
    stepsSincePush_ = enabled ? stepsSincePush_ : std::nullopt;
}

void CameraIcon::update(bool cameraFixed, Stick rightStick) {
    const auto pushed = [](std::uint8_t axis) { return axis < 64 || axis > 176; };
    if (!enabled_ || !cameraFixed) {
        stepsSincePush_.reset();
    } else if (pushed(rightStick.x) || pushed(rightStick.y)) {
        stepsSincePush_ = 0;
    } else if (stepsSincePush_) {
        ++*stepsSincePush_;
    }
}

void CameraIcon::draw(Canvas& canvas, bool onTheLeft) const {
    constexpr SpriteWord crossedCamera = 87;
    if (stepsSincePush_) {
        Painter(canvas, "camera-icon", onTheLeft ? Anchor::Left : Anchor::Right)
            .faded(opacityAfter(*stepsSincePush_, 0, 1000))
            .sprite(crossedCamera, {onTheLeft ? 0.11F : 0.9F, 0.64F}, {0.09F, spriteGrey});
    }
}

} // namespace stillwell::ui
