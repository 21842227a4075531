#pragma once

#include "ui/hud/blips.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// Each player's radar: a map that turns with his camera, and the blips on it.
class Radars {
public:
    /// Turning either on lets both come back after a fade or a letterbox; turning either off stops that.
    void turn(int player, bool on);
    /// The radius shown, in metres, standing and at a sprint. It jumps to the first at once.
    void setRange(float standing, float sprinting);
    void setZoomScale(float scale) { zoomScale_ = scale; }
    /// Told at every step whether a fade or a letterbox is running.
    void suspend(bool suspended);

    [[nodiscard]] bool isOn(int player) const { return on_[player]; }
    [[nodiscard]] float zoomScale() const { return zoomScale_; }

    void update(const HudFrame& frame);
    void draw(Canvas& canvas, const HudFrame& frame) const;

    Blips blips;

private:
    std::array<bool, portCount> on_{true, true};
    bool returns_ = true;
    bool suspended_ = false;
    float standing_ = 50;
    float sprinting_ = 75;
    float zoomScale_ = 1;
    std::array<float, portCount> radius_{standing_, standing_};

public:
    STILLWELL_FIELDS(blips, on_, returns_, suspended_, standing_, sprinting_, zoomScale_, radius_)
};

} // namespace stillwell::ui
