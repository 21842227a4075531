#pragma once

#include <string_view>

namespace stillwell::app {

/// From now on SIGINT, SIGTERM and a closed standard output ask the run to stop, instead of killing it.
void catchStopSignals();
bool stopRequested();

/// Writes a line to standard output at once. If that fails, says why unless the reader has left, and asks for a stop.
bool printLine(std::string_view line);
/// Whether output was lost for a reason other than its reader leaving.
bool outputFailed();

} // namespace stillwell::app
