#pragma once

#include "content/builtin/layout/sketch.h"

namespace stillwell::content {

/// A kind of street furniture.
struct Furniture {
    std::string_view name;
    void (*draw)(const Sketch& sketch, Vec3 color);
    Vec3 color; ///< Unless the layout gives another.
    Vec3 body;  ///< The size of the box that people meet; zero for what they walk through.
    std::uint16_t flags = surface::cameraIgnores;
};

std::span<const Furniture> furnitureKinds();

/// A saloon of the seventies that faces +y, in plain colours, within 1.9 x 4.8 x 1.35 m.
void drawCar(const Sketch& sketch, Vec3 color);

/// Chain-link along the x axis. It only draws.
void drawChainLinkFence(const Sketch& sketch, Vec2 size);

} // namespace stillwell::content
