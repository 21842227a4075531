#include "app/run_game.h"

#include "app/frame_pacer.h"
#include "app/process.h"
#include "app/video_recording.h"
#include "app/window_loop.h"

#include <unistd.h>

namespace stillwell::app {
namespace {

void runHeadless(Runner& runner, CommandSource* commands) {
    if (commands != nullptr) {
        commands->answerAll(runner);
        return;
    }
    // Nobody is there to end a scripted run that has no --frames, so it ends with its script.
    const Options& options = runner.options();
    const bool endsWithScript = !options.frames && (!options.inputScript.empty() || !options.screenshot.empty());
    const bool endsWithReplay = !options.replay.empty() && !options.hostPort &&
                                (!options.seek || (!options.frames && options.inputScript.empty()));
    const auto ended = [&] {
        return endsWithReplay ? !runner.deck().playing() : endsWithScript && runner.inputScriptEnded();
    };
    for (FramePacer pacer(stepsPerSecond); !runner.finished() && !ended(); runner.runFrame()) {
        // The other player lives in real time.
        if (options.networked()) {
            pacer.next(timeline::normalSpeed);
        }
    }
}

Result<> play(Runner& runner, Log& log) {
    const Options& options = runner.options();
    const bool typed = options.commands == "-" && isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
    CommandSource* const terminal = typed ? runner.debug().openTerminal() : nullptr;
    const auto stream =
        options.commands.empty() || terminal != nullptr ? nullptr : CommandStream::open(options.commands, log);
    if (!stream) {
        return fail(stream.error());
    }
    CommandSource* const commands = terminal != nullptr ? terminal : stream->get();
    if (!options.headless) {
        const render::WindowOptions window{.size = options.size,
                                           .vsync = options.vsync && !options.testMode(),
                                           .takesFocus = !options.noActivate && !options.testMode()};
        // A screenshot needs no display.
        if (auto display = Display::openWindow(window); display || options.screenshot.empty()) {
            return display ? runInWindow(runner, std::move(*display), commands, log) : fail(display.error());
        }
    }
    runHeadless(runner, commands);
    return {};
}

} // namespace

int runGame(const Options& options) {
    catchStopSignals();
    Log log;
    const Result<> outcome = Runner::open(options, log).and_then([&](const std::unique_ptr<Runner>& runner) {
        const auto run = [&] { return play(*runner, log); };
        return (options.video.empty() ? run() : recordVideo(*runner, run)).and_then([&] { return runner->finish(); });
    });
    if (!outcome) {
        log.write(Severity::Error, outcome.error().message);
    }
    return !outcome || outputFailed() || (options.testMode() && log.sawError()) ? 1 : 0;
}

} // namespace stillwell::app
