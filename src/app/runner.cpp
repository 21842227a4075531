#include "app/runner.h"

#include "app/commands/commands.h"
#include "app/config_folder.h"
#include "app/display.h"
#include "app/process.h"
#include "app/script_api.h"
#include "base/files.h"
#include "base/hasher.h"

namespace stillwell::app {

Result<std::unique_ptr<Runner>> Runner::open(const Options& options, Log& log) {
    auto launch = prepareLaunch(options, &log);
    const auto tunables = startingTunables(options, log);
    if (!launch || !tunables) {
        return fail(!launch ? launch.error() : tunables.error());
    }
    launch->start.world.tunables = *tunables;
    launch->start.profiles = ProfileStore(ProfileStore::folderFor(options), {}, log).load();
    return open(options, std::move(*launch), log);
}

Result<std::unique_ptr<Runner>> Runner::open(const Options& options, Launch launch, Log& log) {
    auto debug = DebugTools::make(log);
    auto game = game::Game::begin(std::move(launch.start), std::move(launch.content), scriptApi(),
                                  !options.scriptTrace.empty(), debug->probe());
    if (!game) {
        return fail(game.error());
    }
    std::unique_ptr<Runner> runner(new Runner(options, std::move(*game), std::move(launch.inputScript), log));
    runner->watch_ = std::move(launch.watch);
    runner->sound_.followVolumes(runner->game_);
    runner->debug_ = std::move(debug);
    runner->debug_->attach(*runner);
    if (const auto opened = runner->traces_.open(options); !opened) {
        return fail(opened.error());
    }
    runner->performEffects();
    return runner;
}

Runner::Runner(Options options, game::Game game, timeline::InputScript inputScript, Log& log)
    : options_(std::move(options)), log_(log), game_(std::move(game)), inputScript_(std::move(inputScript)),
      sound_(!options_.testMode() && !options_.noAudio),
      profiles_(ProfileStore::folderFor(options_), game_.start->profiles, log) {
    viewer_.hudWithin16By9 = options_.hudWithin16By9;
    if (!options_.testMode()) {
        SettingsFile file = keysFile();
        if (const Result<> loaded = viewer_.keys.load(file); !loaded) {
            log_.write(Severity::Warning, loaded.error().message);
        }
    }
    if (options_.freeCamera) {
        viewer_.startFreeCamera(*game_.level.asset);
    }
}

Runner::~Runner() = default;

void Runner::runFrame() {
    if (watch_.due()) {
        reloadSavedFiles();
    }
    playInputScript();
    PadSamples samples = scriptedPads_.sample(game_.world);
    if (devices_) {
        std::ranges::transform(samples, devices_(), samples.begin(), merged);
    }
    debug_->beforeStep(samples[0]);
    viewer_.takePads(samples, *game_.level.asset);
    const bool runs = time_.admit(samples);
    if (runs) {
        runStep(samples);
    }
    ++frame_;
    debug_->afterStep(runs);
}

void Runner::runStep(const PadSamples& samples) {
    game_.step(samples);
    sound_.follow(game_, viewer_);
    performEffects();
    traces_.addStep(game_);
    if (display_ && !options_.testMode()) {
        display_->noteStep(game_, viewer_);
    }
}

void Runner::playInputScript() {
    while (nextEvent_ < inputScript_.events.size() && inputScript_.events[nextEvent_].frame <= frame_) {
        const timeline::InputEvent& event = inputScript_.events[nextEvent_++];
        if (const auto applied = applyPadAction(event.action); !applied) {
            log_.write(Severity::Error,
                       fmt::format("{}:{}: {}", inputScript_.file, event.line, applied.error().message));
        }
    }
}

Result<lua::Values> Runner::apply(const game::Edit& edit) {
    auto results = game_.apply(edit);
    performEffects();
    return results;
}

void Runner::reloadSavedFiles() {
    const auto saved = watch_.poll();
    if (!saved) {
        return;
    }
    const auto reloaded = saved->and_then([&](const game::ReloadEdit& edit) { return apply(edit); });
    viewer_.reloadError = reloaded ? "" : reloaded.error().message;
    if (!reloaded) {
        log_.write(Severity::Error, viewer_.reloadError);
        return;
    }
    watch_.markLoaded();
    for (const ContentFile& file : saved->value().files) {
        log_.write(Severity::Info, "Reloaded " + file.place);
    }
}

Result<> Runner::applyPadAction(const timeline::PadAction& action) {
    if (const auto* line = std::get_if<timeline::ConsoleLine>(&action.what)) {
        return runConsoleLine(*this, line->command);
    }
    scriptedPads_.apply(action);
    return {};
}

void Runner::performEffects() {
    bool reloadsProfiles = false;
    const Overloaded perform{
        [&](const game::LogLine& line) {
            line.severity == Severity::Info ? print(line.text) : log_.write(line.severity, line.text);
        },
        [&](const game::PlaySound& sound) { sound_.play(*game_.content, sound); },
        [&](const game::TraceLine& line) { traces_.addScriptLine(line.text); },
        [&](const game::SaveProfile& save) { profiles_.save(save.slot, save.text); },
        [&](const game::ReloadProfiles& /*request*/) { reloadsProfiles = profiles_.inUse(); },
        [&](const game::Vibrate& vibration) { onVibrate(vibration); },
    };
    for (const game::Effect& effect : game_.effects.list()) {
        if (onEffect) {
            onEffect(effect);
        }
        debug_->note(effect);
        std::visit(perform, effect);
    }
    game_.effects.clear();
    if (reloadsProfiles) {
        for (const game::Edit& edit : profiles_.reload()) {
            std::ignore = apply(edit); // The text is our own, so it cannot be refused.
        }
    }
}

void Runner::print(std::string_view line) {
    // With commands, standard output holds their answers and nothing else.
    if (options_.commands.empty()) {
        printLine(line);
    } else {
        log_.write(Severity::Info, line);
    }
}

void Runner::attach(std::unique_ptr<Display> display, std::function<PadSamples()> devices) {
    display_ = std::move(display);
    devices_ = std::move(devices);
}

Result<std::string> Runner::saveScreenshot(const std::filesystem::path& file) {
    if (!display_) {
        auto opened = Display::openOffscreen(options_.size);
        if (!opened) {
            return fail(opened.error());
        }
        display_ = std::move(*opened);
    }
    const auto image = display_->capture(game_, viewer_, *debug_);
    return image.and_then([&](const Image& frame) { return writeFile(file, encodePng(frame)); }).map([&] {
        return fmt::format("{}: {}x{}, hash {:016x}, {} non-background pixels", file.string(), image->width,
                           image->height, hashOf(image->pixels),
                           std::ssize(image->pixels) - std::ranges::count(image->pixels, black));
    });
}

bool Runner::finished() const {
    return quit_ || stopRequested() || (options_.frames && frame_ >= *options_.frames);
}

bool Runner::inputScriptEnded() const {
    return frame_ > 0 && nextEvent_ == inputScript_.events.size() && !scriptedPads_.steering();
}

Result<> Runner::finish() {
    debug_->finish();
    return traces_.close().and_then([&] {
        return options_.screenshot.empty()
                   ? Result<>()
                   : saveScreenshot(options_.screenshot).map([&](const std::string& line) { print(line); });
    });
}

} // namespace stillwell::app
