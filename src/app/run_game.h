#pragma once

#include "app/options.h"

namespace stillwell::app {

/// Runs the game as the options ask, with a window or without, and gives the exit status.
int runGame(const Options& options);

} // namespace stillwell::app
