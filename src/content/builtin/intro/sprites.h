#pragma once

#include "base/draw_list.h"

namespace stillwell::content::intro {

/// Each has this many texels to a unit of the frame, but for the soft ones that are stretched to any size.
constexpr int spriteSharpness = 2;

struct Sprites {
    DrawTexture glow; ///< White, and soft to its edge.
    DrawTexture disc; ///< White, and hard.
    DrawTexture cloud;
    DrawTexture moon;
    DrawTexture skyline;
    DrawTexture tenements;
    DrawTexture coaster;
    DrawTexture wheel;
    DrawTexture viaduct; ///< One span.
    DrawTexture carriage;
    DrawTexture titleTubes;
    DrawTexture titleGlow;
};

Sprites paintSprites();

} // namespace stillwell::content::intro
