#pragma once

#include "assets/collision.h"
#include "content/disc/archive/archive.h"
#include "content/disc/formats/texture_dictionary.h"
#include "content/disc/models/atomic.h"

#include <map>

namespace stillwell::content::disc {

/// A box of the world that has a piece of geometry. In RenderWare's axes.
struct Sector {
    Bounds box;
    Vec3 point{}; ///< Where the piece's origin goes.
};

/// `<world>_sec.wld`, which has no geometry: that is in the parts.
struct WorldStream {
    std::uint32_t parts = 0;
    std::vector<NativeTexture> textures;
    std::size_t sectorCount = 0;             ///< With the empty ones.
    std::map<std::uint32_t, Sector> sectors; ///< By piece.
};

struct WorldPiece {
    Sector sector;
    Atomic atomic;
};

/// `<world>_ms<number>.sec`.
struct WorldPart {
    std::vector<NativeTexture> textures;
    std::vector<WorldPiece> pieces;
};

/// The one world that belongs to no numbered level.
constexpr std::string_view objectArena = "objarena";

std::string streamEntryOf(std::string_view world);

/// Those of a level that are on the disc, in drawing order: its solid world and its detail, or one of its own name.
std::vector<std::string> worldsOf(const Archive& archive, std::string_view level);

/// These throw Damage. Parts count from 1.
WorldStream readWorldStream(const Archive& archive, std::string_view world);
WorldPart readWorldPart(const Archive& archive, std::string_view world, const WorldStream& stream,
                        std::uint32_t number);

} // namespace stillwell::content::disc
