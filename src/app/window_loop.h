#pragma once

#include "app/commands/command_stream.h"
#include "app/display.h"
#include "app/runner.h"

namespace stillwell::app {

/// Runs the game in a window until it is closed or the run finishes. `commands` may be null.
Result<> runInWindow(Runner& runner, std::unique_ptr<Display> window, CommandSource* commands, Log& log);

} // namespace stillwell::app
