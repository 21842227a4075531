#pragma once

#include "base/draw_list.h"

namespace stillwell::ui {

// The HUD and the menus are laid out in GUI units: 0 to 1 across and down the safe area of the logical screen.

constexpr Vec2 guiOrigin{logicalScreen.width * 0.0517F, logicalScreen.height * 0.0455F};
constexpr Vec2 pixelsPerGuiUnit{logicalScreen.width * 0.8966F, logicalScreen.height * 0.9091F};
/// A sprite's size is its height in units that are square on the screen.
constexpr Vec2 pixelsPerSpriteUnit{logicalScreen.width / 1.1F * 3 / 4, logicalScreen.height / 1.1F};
constexpr Vec2 guiPerSpriteUnit{pixelsPerSpriteUnit.x / pixelsPerGuiUnit.x, pixelsPerSpriteUnit.y / pixelsPerGuiUnit.y};

/// A font's cell at scale 1, and the distance between lines, in GUI units.
constexpr Vec2 fontCell{1.0F / 30, logicalScreen.width / logicalScreen.height / 30};
constexpr float letterSpacing = 0.003F;
constexpr float linePitch = fontCell.y * 6 / 7;

constexpr Color textGrey{178, 178, 178};

} // namespace stillwell::ui
