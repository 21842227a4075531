#pragma once

#include "assets/clip.h"
#include "content/disc/disc.h"

namespace stillwell::content::disc {

/// The data whose clips a character plays where he has none of his own.
constexpr std::string_view genericCharacterData = "generic_header";

/// The clips of a character's data. Whether each loops, and its category, are taken from `ours`. A damaged clip is
/// left out, with a complaint; a damaged table throws Damage.
AnimationSet readClipSet(const Disc& disc, std::uint32_t data, const AnimationSet& ours);

/// Whether `drawn` may be shown while the simulation moves a body by the clip of `set` that has its id: it must leave
/// him as high, turned the same way, and where another person's hands expect him.
bool canStandIn(const Clip& drawn, const AnimationSet& set);

} // namespace stillwell::content::disc
