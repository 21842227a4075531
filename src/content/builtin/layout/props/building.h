#pragma once

#include "content/builtin/layout/pictures/fronts.h"
#include "content/builtin/layout/sketch.h"

namespace stillwell::content {

struct Building {
    Vec3 size{};
    Paint wall;
    float litShare = 0.3F;   ///< Of its windows.
    bool fireEscape = false; ///< On its front.
    bool sideWindows = false;
};

/// A tenement: a blank ground floor for shops, windows above it, and a cornice. It only draws, and casts shadows.
void drawBuilding(const Sketch& sketch, const Building& building);

struct Shop {
    ShopKind kind = ShopKind::Shut;
    float width = 6;
    Vec3 color{};
    std::optional<Paint> sign;
    bool awning = false;
};

/// Where a shop's sign goes, for painting it in the right shape.
Vec2 shopSignSize(float shopWidth);

/// A shop front against a wall that stands on the sketch's x axis.
void drawShop(const Sketch& sketch, const Shop& shop);

} // namespace stillwell::content
