#pragma once

#include "assets/level_light.h"
#include "assets/mesh.h"

#include <array>
#include <map>
#include <string>

namespace stillwell {

/// A flat piece of a movable thing. It is lit where it is drawn.
struct ModelQuad {
    std::array<Vec3, 4> corners{}; ///< Anticlockwise from the front. A triangle repeats its last corner.
    Vec3 normal{};
    Vec3 color{};
    bool glows = false;
};

/// A small rigid thing: a weapon, a pick-up, a door.
using Model = std::vector<ModelQuad>;

/// Everything of a level that is only drawn.
struct Scenery {
    Atmosphere atmosphere;
    std::vector<Texture> textures;
    Image lightmap; ///< See `encodeLight`. Empty when all light is in the vertices.
    Mesh world;
    Mesh backdrop; ///< Centred on the eye, behind everything, and without fog.
    Mesh skyline;  ///< Far buildings: in their own place, between the backdrop and the world, and without fog.
    std::map<std::string, Model, std::less<>> models;
};

} // namespace stillwell
