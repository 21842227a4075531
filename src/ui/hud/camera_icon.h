#pragma once

#include "base/pad.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// A crossed-out camera, which tells a player who pushes the right stick that this camera does not turn.
class CameraIcon {
public:
    void enable(bool enabled);
    void update(bool cameraFixed, Stick rightStick);
    void draw(Canvas& canvas, bool onTheLeft) const;

private:
    bool enabled_ = true;
    std::optional<std::int64_t> stepsSincePush_;

public:
    STILLWELL_FIELDS(enabled_, stepsSincePush_)
};

} // namespace stillwell::ui
