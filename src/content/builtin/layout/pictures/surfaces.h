#pragma once

#include "content/builtin/layout/blueprint.h"

namespace stillwell::content {

/// The repeating textures that every layout can use.
enum class Surface : std::uint8_t { Grid, DarkGrid, Brick, Asphalt, Paving, Concrete, Shutter, Planks };

constexpr std::array<std::string_view, 8> surfaceNames{"grid",   "dark-grid", "brick",   "asphalt",
                                                       "paving", "concrete",  "shutter", "planks"};

std::optional<Surface> surfaceNamed(std::string_view name);
Picture surfacePicture(Surface surface);
Paint surfacePaint(Blueprint& blueprint, Surface surface, Vec3 tint = Vec3{1});

/// The key in a blueprint of the picture that a `texture` statement names.
inline std::string declaredTextureKey(const std::string& name) {
    return "texture " + name;
}

} // namespace stillwell::content
