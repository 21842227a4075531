#pragma once

#include "assets/artwork.h"

namespace stillwell::content {

/// Our sprites (data/sprites.txt) and the embedded fonts. Each picture is made when it is first asked for.
const Artwork& builtinArtwork();

} // namespace stillwell::content
