#pragma once

#include "base/geometry.h"
#include "base/image.h"

#include <array>
#include <string_view>

namespace stillwell::content {

enum class WindowKind : std::uint8_t { Dark, DarkWithBlind, Boarded, Curtains, Blind, Television };

/// Those from `Curtains` on are lit from inside.
Image paintWindow(WindowKind kind);

enum class ShopKind : std::uint8_t { Shut, Grocer, Diner, Laundry, Arcade };

constexpr std::array<std::string_view, 5> shopKindNames{"shut", "grocer", "diner", "laundry", "arcade"};

/// The colour of the light inside.
Vec3 shopLight(ShopKind kind);
/// A lit window, twice as wide as it is tall.
Image paintShopWindow(ShopKind kind);

Image paintDoor();
Image paintTrainWindow();
Image paintManhole();

/// These repeat.
Image paintBars();
Image paintChainLink();
Image paintWornPaint();
Image paintTowerWindows();

} // namespace stillwell::content
