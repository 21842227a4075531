#include "content/builtin/clips/key_pose.h"

namespace stillwell::content::keying {

PoseEdit PoseEdit::mirrored() const {
    PoseEdit result = *this;
    result.side = otherSide(side);
    switch (control) {
    case Control::At:
    case Control::Hand:
    case Control::HandPoint:
    case Control::Aim:
    case Control::Foot: result.value.x = -value.x; break;
    case Control::Hips:
    case Control::Chest:
    case Control::Head:
    case Control::Ankle: result.value = {value.x, -value.y, -value.z}; break;
    case Control::HandPin:
    case Control::Elbow:
    case Control::Fist:
    case Control::Knee: break;
    }
    return result;
}

KeyPose KeyPose::standing() {
    KeyPose pose;
    pose(Control::At) = {0, 0, 0.95F};
    for (const Side side : bothSides) {
        pose(Control::Hand, side) = {outward(side) * 0.06F, 0.06F, -0.59F};
        pose(Control::Elbow, side).x = 20;
        pose(Control::Fist, side).x = 0.4F;
        pose(Control::Foot, side) = {outward(side) * 0.12F, 0, 0};
    }
    return pose;
}

void KeyPose::apply(const PoseEdit& edit) {
    Vec3& value = (*this)(edit.control, edit.side);
    value = edit.adds ? value + edit.value : edit.value;
    if (edit.control == Control::Hand || edit.control == Control::HandPoint) {
        (*this)(Control::HandPin, edit.side).x = edit.control == Control::HandPoint ? 1 : 0;
    }
}

KeyPose KeyPose::mirrored() const {
    KeyPose result;
    for (std::size_t index = 0; index < centralCount + sidedCount; ++index) {
        const auto control = static_cast<Control>(index);
        for (const Side side : bothSides) {
            const PoseEdit edit = PoseEdit{control, side, (*this)(control, side)}.mirrored();
            result(control, edit.side) = edit.value;
        }
    }
    return result;
}

} // namespace stillwell::content::keying
