#pragma once

#include "assets/mesh.h"
#include "content/disc/formats/texture_dictionary.h"

namespace stillwell::content::disc {

/// Where a picture is among a scenery's textures, and what its alpha is like.
struct ShelvedTexture {
    enum class Alpha : std::uint8_t {
        Opaque,
        Holes,     ///< Each texel counts as solid or as clear.
        SoftEdged, ///< Most of what shows is solid.
        Sheer,
    };

    int texture = Material::untextured;
    int layer = 0;
    Alpha alpha = Alpha::Opaque;
};

/// Adds a picture to a layered texture of its size, so that a level's hundreds are drawn in a few calls.
ShelvedTexture shelve(const NativeTexture& native, std::vector<Texture>& textures);

} // namespace stillwell::content::disc
