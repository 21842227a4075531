#pragma once

#include "base/geometry.h"

// The pad menu's sizes, in units of which a screen is 1080 high.
namespace stillwell::devmenu::metrics {

constexpr float margin = 36;
constexpr float panelWidth = 700;
constexpr float padding = 20;
constexpr float titleHeight = 54;
constexpr float rowHeight = 38;
constexpr float bodySize = 26;
constexpr float smallSize = 21;
constexpr float smallLine = 26;
constexpr float gap = 14;

/// A strip across the panel.
constexpr Rect strip(float y, float height) {
    return {margin, y, panelWidth, height};
}

constexpr Rect padded(const Rect& rect) {
    return {rect.x + padding, rect.y, rect.width - 2 * padding, rect.height};
}

} // namespace stillwell::devmenu::metrics
