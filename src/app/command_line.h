#pragma once

namespace stillwell::app {

/// Does what the arguments ask, and gives the exit status: 0, 1 for a failure, or 2 for a bad command line.
int runCommandLine(int argc, const char* const* argv);

} // namespace stillwell::app
