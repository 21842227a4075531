#include "app/process.h"

#include "base/log.h"

#include <fmt/core.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace stillwell::app {
namespace {

volatile std::sig_atomic_t stopAsked = 0;
volatile std::sig_atomic_t signalled = 0;
bool outputLost = false;

void askToStop(int number) {
    // A step can be made to last for hours. A second signal does not wait for it; a recording is whole up to it.
    if (signalled != 0 && number != SIGPIPE && number != SIGHUP) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
    signalled = number != SIGPIPE && number != SIGHUP ? 1 : signalled;
    stopAsked = 1;
}

} // namespace

void catchStopSignals() {
    // Without SA_RESTART, so that a wait for the next command is interrupted.
    struct sigaction action{};
    action.sa_handler = askToStop;
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        sigaction(number, &action, nullptr);
    }
}

bool stopRequested() {
    return stopAsked != 0;
}

bool printLine(std::string_view line) {
    if (std::fwrite(line.data(), 1, line.size(), stdout) == line.size() && std::fputc('\n', stdout) != EOF &&
        std::fflush(stdout) == 0) {
        return true;
    }
    if (errno != EPIPE && !stopRequested()) {
        outputLost = true;
        Log().write(Severity::Error, fmt::format("cannot write to standard output: {}", std::strerror(errno)));
    }
    stopAsked = 1;
    return false;
}

bool outputFailed() {
    return outputLost;
}

} // namespace stillwell::app
