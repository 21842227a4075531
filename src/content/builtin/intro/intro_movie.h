#pragma once

#include "assets/movie.h"

namespace stillwell::content {

/// The built-in game's movie: one shot, from the moon down to the last train and along to the boardwalk.
/// Its pictures are sprites, placed anew for each step, so it is sharp at any size and any step is as quick as another.
Movie introMovie();

} // namespace stillwell::content
