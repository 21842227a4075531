#include "app/debug/debug_menus.h"

#include "app/config_folder.h"
#include "app/debug/keyboard_typing.h"
#include "app/frame_pacer.h"
#include "app/runner.h"
#include "app/script_api.h"
#include "pages/game_tunables.h"
#include "pages/time_hotkeys.h"

#include <SDL.h>

namespace stillwell::app {

std::unique_ptr<DebugTools> DebugTools::make(Log& log) {
    return std::make_unique<DebugMenus>(log);
}

std::filesystem::path overridesFileOf(const Options& options) {
    return !options.tunables.empty() || options.testMode() ? options.tunables : configFolder() / "tunables.ini";
}

Result<sim::Tunables> startingTunables(const Options& options, Log& log) {
    const std::filesystem::path file = overridesFileOf(options);
    if (file.empty()) {
        return sim::Tunables{};
    }
    const pages::Overrides overrides = pages::readOverrides(file);
    const bool named = !options.tunables.empty();
    if (!overrides.outcome && named) {
        return fail(overrides.outcome.error());
    }
    if (!overrides.outcome) {
        log.write(Severity::Warning, overrides.outcome.error().message);
    } else if (std::error_code error; named && !std::filesystem::exists(file, error)) {
        log.write(Severity::Warning,
                  fmt::format("{}: there is no such file yet; Tunables/Save overrides will make it", file.string()));
    }
    for (const std::string& name : overrides.unclaimed) {
        log.write(Severity::Warning, fmt::format("{}: no tunable is called '{}', so its line is kept and does nothing",
                                                 file.string(), name));
    }
    return overrides.values;
}

DebugMenus::DebugMenus(Log& log) : log_(log), profiler_(scriptApi()) {}

void DebugMenus::attach(Runner& runner) {
    const Options& options = runner.options();
    runner_ = &runner;
    session_.emplace(pages::Rig{.game = runner.game(),
                                .apply = std::bind_front(&Runner::apply, &runner),
                                .bindings = scriptApi(),
                                .descriptions = content::embeddedFile("binding_descriptions.txt").value(),
                                .profiler = profiler_,
                                .viewer = runner.viewer(),
                                .time = runner.time(),
                                .history = runner.history(),
                                .rewinder = runner.rewinder(),
                                .reloadSavedFiles = [&runner] { return runner.reloadAllSavedFiles(); },
                                .saveReplay = [&runner] { return runner.saveReplay(); },
                                .network = runner.network(),
                                .mixer = runner.sound().mixer(),
                                .audioDevice = runner.sound().description(),
                                .overridesFile = overridesFileOf(options),
                                .realTime = !options.testMode()});
    bench().pacing.fpsCap = options.fpsCap;
    bench().pacing.vsync = options.vsync && !options.testMode();
    bench().extras.automaticScale = devmenu::automaticScale(static_cast<float>(options.size.y));
    overlay_.emplace(bench().menu, !options.testMode());
    overlayFrames_ = options.overlayFrames;
    overlay_->setShown(overlayFrames_ > 0);
    if (!options.testMode()) {
        settings_.emplace(bench(), overlay_->overlay().layout(), log_);
    }
}

void DebugMenus::afterStep(bool ran) {
    session_->afterStep(ran);
    if (overlayFrames_ > 0 && bench().frames == overlayFrames_ + 1) {
        overlay_->setShown(false);
    }
    if (constexpr int framesBetweenSaves = 2 * stepsPerSecond; settings_ && bench().frames % framesBetweenSaves == 0) {
        settings_->save();
    }
}

void DebugMenus::note(const game::Effect& effect) {
    session_->note(effect);
    if (terminal_ && std::holds_alternative<game::LogLine>(effect)) {
        terminal_->makeRoom();
    }
}

void DebugMenus::notify(const std::string& text) {
    session_->notify(text);
    if (terminal_) {
        terminal_->makeRoom();
    }
}

void DebugMenus::beginFrame(FramePacer& pacer, render::Surface& window) {
    pages::Pacing& pacing = bench().pacing;
    pacer.setCap(pacing.fpsCap);
    if (window.vsync() != pacing.vsync) {
        window.setVsync(pacing.vsync);
    }
    pacing.framesPerSecond = pacer.recentRates().frames;
    pacing.stepsPerSecond = pacer.recentRates().steps;
    pacing.frameTime.push(pacer.lastFrameMilliseconds());
}

bool DebugMenus::takeEvent(const SDL_Event& event) {
    return takeHotkey(event) || overlay_->takeEvent(event) || typeIntoPadMenu(bench().padMenu, event);
}

bool DebugMenus::takeHotkey(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) {
        return false;
    }
    const SDL_Scancode key = event.key.keysym.scancode;
    const auto* binding = key <= UINT8_MAX ? bench().viewer.keys.bindingOf(key) : nullptr;
    if (binding == nullptr || binding->use != viewer::KeyUse::Hotkey) {
        return false;
    }
    if (event.type == SDL_KEYUP) {
        pages::releaseTimeHotkey(bench(), binding->name);
        return false;
    }
    const bool typing = overlay_->typing() || bench().padMenu.editor() != nullptr;
    if (typing && (key < SDL_SCANCODE_F1 || key > SDL_SCANCODE_F12)) {
        return false;
    }
    if (binding->name != viewer::KeyMap::overlayHotkey) {
        pages::pressTimeHotkey(bench(), binding->name, event.key.repeat != 0);
    } else if (event.key.repeat == 0) {
        overlay_->setShown(!overlay_->shown());
        bench().menu.refresh();
    }
    return true;
}

void DebugMenus::addToScene(viewer::Scene& scene) {
    viewer::addDebugLines(bench().debugDraw, bench().world(), scene);
}

void DebugMenus::drawOverlay(render::Surface& surface, glm::ivec2 size) {
    pages::Extras& extras = bench().extras;
    extras.automaticScale = devmenu::automaticScale(static_cast<float>(size.y));
    overlay_->overlay().setFixedScale(extras.overlayScale);
    const game::Timed timed(&profiler_, "Draw overlay");
    overlay_->draw(surface, size);
}

void DebugMenus::finish() {
    terminal_.reset();
    if (settings_) {
        settings_->save();
    }
}

} // namespace stillwell::app
