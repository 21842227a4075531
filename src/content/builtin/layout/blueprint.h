#pragma once

#include "assets/level.h"
#include "assets/level_light.h"
#include "assets/mesh.h"

#include <map>

namespace stillwell::content {

/// An image that will be painted if the level is ever drawn.
struct Picture {
    std::function<Image()> paint;
    float tileSize = 0;    ///< Metres that it covers before it repeats; 0 for one that fits a face once.
    bool grainy = false;   ///< See `Texture`.
    bool declared = false; ///< By a `texture` statement, so its key does not say what it shows.
};

/// What a face is covered with.
struct Paint {
    static constexpr int plain = -1;

    Vec3 tint{1};
    int picture = plain;
    Blend blend = Blend::Opaque;
    bool glows = false; ///< It shows its own colour, whatever the light.
    float opacity = 1;
    float density = 1;      ///< Tiles in the picture's tile size.
    float lightSpacing = 1; ///< Multiplies the distance between its samples of light.
    bool fine = false;      ///< It is left out from afar.
};

/// Anticlockwise from the front. A triangle repeats a corner.
using Corners = std::array<Vec3, 4>;

struct DrawnFace {
    static constexpr int noOwner = -1;

    Corners corners{};
    Corners normals{};
    std::array<Vec2, 4> uvs{};
    Paint paint;
    int owner = noOwner; ///< The occluder that it bounds, which therefore cannot shade it.
    Corners shades{Vec3{1}, Vec3{1}, Vec3{1}, Vec3{1}}; ///< They multiply the tint at each corner.
};

/// A convex body that casts shadows.
struct Occluder {
    Bounds bounds = emptyBounds;
    std::vector<Vec4> planes; ///< Outward unit normal, and minus the distance from the origin.
};

struct BakeSettings {
    float spacing = 0.25F; ///< Metres between samples of light.
    float occlusionRadius = 0.7F;
    float occlusionStrength = 0.55F;
    bool sunShadows = true;
};

struct SkySettings {
    std::optional<Vec3> zenith; ///< Without it the sky is one colour.
    bool skyline = false;
};

/// The drawn half of a layout, in a form that costs next to nothing to write down.
struct Blueprint {
    Atmosphere atmosphere;
    BakeSettings bake;
    SkySettings sky;
    std::vector<Picture> pictures;
    std::map<std::string, int, std::less<>> pictureNumbers;
    std::vector<DrawnFace> faces;
    std::size_t facesAskedFor = 0; ///< Counts those too small to keep as well, since they take as long.
    std::vector<Occluder> occluders;

    /// The number of the picture with this key, which is added if it is new.
    int picture(const std::string& key, Picture made) {
        const auto [entry, added] = pictureNumbers.emplace(key, pictures.size());
        if (added) {
            pictures.push_back(std::move(made));
        }
        return entry->second;
    }
};

} // namespace stillwell::content
