#pragma once

#include "content/disc/disc.h"
#include "content/disc/formats/texture_dictionary.h"
#include "content/disc/models/atomic.h"

namespace stillwell::content::disc {

/// A model takes the first texture of the dictionary that is listed with it.
struct NativeModel {
    Atomic atomic;
    NativeTexture texture;
};

/// The first atomic of a clump chunk. Throws Damage.
NativeModel readNativeModel(const ByteReader& clump, const ByteReader& dictionary);

/// The model of an object type, with a frame that stands it on its origin in the game's axes. None for a type that is
/// not listed, and after a complaint for one that is damaged.
std::optional<NativeModel> readProp(const Disc& disc, std::string_view type);

} // namespace stillwell::content::disc
