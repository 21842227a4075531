#include "app/window_loop.h"

#include "app/devices/devices.h"
#include "app/frame_pacer.h"

#include <SDL.h>

namespace stillwell::app {
namespace {

/// A click gives the game the pointer. Escape gives it back, or else quits.
void handleWindowEvent(const SDL_Event& event, Runner& runner) {
    const bool escape =
        event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE;
    if (event.type == SDL_MOUSEBUTTONDOWN && !runner.options().testMode()) {
        SDL_SetRelativeMouseMode(SDL_TRUE);
    } else if (escape && SDL_GetRelativeMouseMode() == SDL_TRUE) {
        SDL_SetRelativeMouseMode(SDL_FALSE);
    } else if (escape || event.type == SDL_QUIT) {
        runner.quit();
    }
}

} // namespace

Result<> runInWindow(Runner& runner, std::unique_ptr<Display> window, CommandSource* commands, Log& log) {
    const Options& options = runner.options();
    Display& display = *window;
    const auto devices = options.inputScript.empty() ? std::make_shared<Devices>(runner.viewer().keys) : nullptr;
    runner.attach(std::move(window));
    if (devices) {
        runner.readDevices = [devices] { return devices->sample(); };
        runner.onVibrate = [devices](const game::Vibrate& vibration) {
            devices->controllers().vibrate(vibration.port, vibration.strength, vibration.milliseconds);
        };
    }

    FramePacer pacer(options.fpsCap);
    while (!runner.finished()) {
        const bool timed = !options.testMode() || runner.network().online();
        const FramePacer::Frame frame = timed ? pacer.next(runner.time().speed()) : FramePacer::Frame{};
        runner.debug().beginFrame(pacer, display.surface());
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (devices && runner.debug().takeEvent(event)) {
                continue;
            }
            handleWindowEvent(event, runner);
            if (devices) {
                devices->handle(event);
            }
        }
        if (commands != nullptr) {
            commands->answerWaiting(runner);
        }
        for (int step = 0; step < frame.steps && !runner.finished(); ++step) {
            runner.runFrame();
        }
        // A test's picture must not depend on what is plugged in.
        const ui::KeyLabels* keys = devices && !options.testMode() ? devices->keysInUse() : nullptr;
        const float blend = runner.time().holding() ? 1 : frame.blend;
        if (auto shown = display.present(runner.game(), runner.viewer(), runner.debug(), blend, keys); !shown) {
            return shown;
        }
        if (const std::string reading = options.showFps ? pacer.takeReading() : ""; !reading.empty()) {
            log.write(Severity::Info, reading);
        }
    }
    if (options.showFps) {
        log.write(Severity::Info, pacer.totals());
    }
    return {};
}

} // namespace stillwell::app
