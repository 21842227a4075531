#include "sim/camera/free_camera.h"

#include "base/portable_math.h"
#include "sim/planar.h"

#include <bit>

namespace stillwell::sim {
namespace {

float pullOf(const Pad& pad, Button trigger) {
    return static_cast<float>(pad.now.pressure[std::countr_zero(static_cast<unsigned>(trigger))]) / 255;
}

float axisOf(const Pad& pad, Button negative, Button positive) {
    return (pad.held(positive) ? 1.0F : 0.0F) - (pad.held(negative) ? 1.0F : 0.0F);
}

} // namespace

Vec3 flightVelocity(const Pad& pad, Vec3 forward, Vec2 right) {
    constexpr float cruise = 6; // m/s
    constexpr float hurried = 24;
    const Vec2 stick = atMost(pad.now.left.value(), 1);
    const Vec3 way = forward * stick.y + raised(right * stick.x, pullOf(pad, R2) - pullOf(pad, L2));
    return way * (pad.held(R1) ? hurried : cruise);
}

FreeCamera FreeCamera::from(const CameraView& view) {
    const Vec3 look = view.target - view.eye;
    return {view.eye, headingOf(flat(look)), static_cast<float>(portable::atan2(look.z, glm::length(flat(look))))};
}

CameraView FreeCamera::view() const {
    return {position, position + directionOf(heading, pitch)};
}

void FreeCamera::fly(const Pad& pad) {
    constexpr float turnRate = toRadians(120) * stepSeconds;
    constexpr float steepest = toRadians(89);
    const Vec2 turn = pad.now.right.value() + Vec2{axisOf(pad, DpadLeft, DpadRight), axisOf(pad, DpadDown, DpadUp)};
    heading = wrapAngle(heading - turn.x * turnRate);
    pitch = std::clamp(pitch + turn.y * turnRate, -steepest, steepest);
    position += flightVelocity(pad, directionOf(heading, pitch), rightOf(directionOf(heading))) * stepSeconds;
}

} // namespace stillwell::sim
