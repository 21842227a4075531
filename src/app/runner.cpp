#include "app/runner.h"

#include "app/commands/commands.h"
#include "app/config_folder.h"
#include "app/display.h"
#include "app/process.h"
#include "app/script_api.h"
#include "base/files.h"
#include "base/hasher.h"
#include "base/text.h"
#include "timeline/history/reload_and_replay.h"

namespace stillwell::app {

Result<std::unique_ptr<Runner>> Runner::open(const Options& options, Log& log) {
    auto launch = prepareLaunch(options, &log);
    if (!launch) {
        return fail(launch.error());
    }
    if (!launch->replay) {
        const auto tunables = startingTunables(options, log);
        if (!tunables) {
            return fail(tunables.error());
        }
        launch->start.world.tunables = *tunables;
        launch->start.profiles = ProfileStore(ProfileStore::folderFor(options), {}, log).load();
    }
    return open(options, std::move(*launch), log);
}

Result<std::unique_ptr<Runner>> Runner::open(const Options& options, Launch launch, Log& log) {
    auto debug = DebugTools::make(log);
    const bool traces = !options.scriptTrace.empty();
    auto timeline = launch.replay ? timeline::beginReplay(*launch.replay, launch.content, launch.edition, scriptApi(),
                                                          traces, debug->probe())
                                  : timeline::Timeline::begin({launch.start, launch.files, launch.edition},
                                                              launch.content, scriptApi(), traces, debug->probe());
    if (!timeline) {
        return fail(timeline.error());
    }
    std::unique_ptr<Runner> runner(new Runner(options, std::move(*timeline), launch, log));
    runner->debug_ = std::move(debug);
    return runner->start(launch).map([&] { return std::move(runner); });
}

Runner::Runner(Options options, timeline::Timeline timeline, Launch& launch, Log& log)
    : options_(std::move(options)), log_(log), timeline_(std::move(timeline)),
      deck_(timeline_, std::bind_front(&Runner::tell, this)), foreign_(launch.replay),
      inputScript_(std::move(launch.inputScript)), sound_(!options_.testMode() && !options_.noAudio, &movies_),
      profiles_(ProfileStore::folderFor(options_), game().start->profiles, log), watch_(std::move(launch.watch)),
      network_(surroundings(launch)) {
    viewer_.hudWithin16By9 = options_.hudWithin16By9;
    if (!options_.testMode()) {
        SettingsFile file = keysFile();
        if (const Result<> loaded = viewer_.keys.load(file); !loaded) {
            log_.write(Severity::Warning, loaded.error().message);
        }
    }
    if (options_.freeCamera) {
        viewer_.startFreeCamera(*game().level.asset);
    }
}

Runner::~Runner() {
    network_.disconnect();
}

Result<> Runner::start(Launch& launch) {
    rewinder_.refusal = [this] {
        return network_.sharing() ? "two machines are playing this game together; disconnect first" : "";
    };
    rewinder_.onMoved = [this](bool branched) {
        if (branched) {
            deck_.handOver();
        }
        noteJump();
        const std::vector<ContentFile> undone = timeline::filesNotInPlay(timeline_, savedFiles_);
        if (!std::exchange(beforeASave_, !undone.empty()) && beforeASave_) {
            tell(Severity::Info, fmt::format("This is from before {} was saved; Time/Reload and replay takes it in",
                                             undone.front().place));
        }
    };
    debug_->attach(*this);
    return traces_.open(options_)
        .and_then([&] { return deck_.load(options_, std::move(launch.replay), launch.edition); })
        .and_then([&] { return startNetwork(); })
        .map([&] {
            sound_.followVolumes(game());
            settle();
        });
}

void Runner::runFrame() {
    if (watch_.due()) {
        reloadSavedFiles();
    }
    playInputScript();
    PadSamples samples = scriptedPads_.sample(game().world);
    if (readDevices) {
        const PadSamples held = readDevices();
        samples = {merged(samples[0], held[0]), merged(samples[1], held[1])};
    }
    debug_->beforeStep(samples[0]);
    viewer_.takePads(samples, *game().level.asset);
    network_.receive(samples[0]);
    rewinder_.runFrame();
    const bool runs = time_.admit(samples, rewinder_.rewinding() || network_.holdsStep() || !outcome_);
    if (runs) {
        runStep(samples);
    }
    network_.send(time_.paused());
    settle();
    ++frame_;
    debug_->afterStep(runs);
    if (runs && onStep && outcome_) {
        outcome_ = onStep();
    }
}

void Runner::runFrames(std::int64_t count) {
    const bool replaying = deck_.playing();
    for (std::int64_t frame = 0; frame < count && !finished() && deck_.playing() == replaying; ++frame) {
        runFrame();
    }
    network_.catchUp();
    settle();
}

void Runner::runStep(const PadSamples& samples) {
    if (network_.sharing()) {
        network_.step(samples[0]);
    } else if (deck_.playing()) {
        outcome_ = deck_.playStep();
    } else {
        timeline_.step(samples);
    }
    sound_.follow(game(), viewer_);
    settle();
    traces_.addStep(game());
    if (display_ && !options_.testMode()) {
        display_->noteStep(game(), viewer_);
    }
}

void Runner::noteJump() {
    sound_.stopEffects();
    sound_.follow(game(), viewer_);
    settle();
    debug_->noteJump();
    if (display_ && !options_.testMode()) {
        // Twice, so that there is nothing to blend from.
        display_->noteStep(game(), viewer_);
        display_->noteStep(game(), viewer_);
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
    auto results = [&] {
        if (network_.sharing()) {
            return network_.apply(edit);
        }
        // Asking a question must not spoil a replay, nor cost the steps that lie ahead of a rewind.
        const bool rewound = timeline_.now() < timeline_.end();
        if (auto seen = rewound || deck_.playing() ? timeline_.look(edit) : std::nullopt) {
            return std::move(*seen);
        }
        rewound ? deck_.handOver() : deck_.noteEdit();
        return timeline_.apply(edit);
    }();
    settle();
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
        timeline::layOver(savedFiles_, file);
    }
    if (rewinder_.replaysOnSave) {
        const auto replayed = rewinder_.reloadAndReplay();
        tell(replayed ? Severity::Info : Severity::Warning, replayed ? *replayed : replayed.error().message);
    }
}

Result<> Runner::reloadAllSavedFiles() {
    reloadSavedFiles();
    if (!viewer_.reloadError.empty()) {
        return fail("{}", viewer_.reloadError);
    }
    const game::ReloadEdit undone{timeline::filesNotInPlay(timeline_, savedFiles_)};
    return undone.files.empty() ? Result<>() : apply(undone).map([](const lua::Values& /*none*/) {});
}

Result<> Runner::applyPadAction(const timeline::PadAction& action) {
    if (const auto* line = std::get_if<timeline::ConsoleLine>(&action.what)) {
        return runConsoleLine(*this, line->command);
    }
    scriptedPads_.apply(action);
    return {};
}

void Runner::settle() {
    for (const game::Effect& effect : timeline_.effects().list()) {
        perform(effect);
    }
    idleCalls_.add(timeline_.effects());
    timeline_.effects().clear();
    deck_.record();
    if (std::exchange(reloadsProfiles_, false)) {
        for (const game::Edit& edit : profiles_.reload()) {
            std::ignore = apply(edit); // The text is our own, so it cannot be refused.
        }
    }
}

void Runner::perform(const game::Effect& effect) {
    const bool played = !deck_.playing() && !network_.isGuest();
    const Overloaded act{
        [&](const game::LogLine& line) {
            const std::string text = foreign_ ? printable(line.text) : line.text;
            line.severity == Severity::Info ? print(text) : log_.write(line.severity, text);
        },
        [&](const game::PlaySound& sound) { sound_.play(*game().content, sound); },
        [&](const game::TraceLine& line) { traces_.addScriptLine(line.text); },
        [&](const game::SaveProfile& save) {
            if (!foreign_) {
                profiles_.save(save.slot, save.text);
            } else if (played) {
                tell(Severity::Warning, "this game's profiles came with a replay or from a host, and are not saved "
                                        "among yours; to keep its progress, save a replay");
            }
        },
        [&](const game::ReloadProfiles& /*request*/) { reloadsProfiles_ = !foreign_ && profiles_.inUse(); },
        [&](const game::Vibrate& vibration) {
            if (!deck_.playing()) {
                onVibrate(vibration);
            }
        },
    };
    if (onEffect) {
        onEffect(effect);
    }
    debug_->note(effect);
    std::visit(act, effect);
}

void Runner::tell(Severity severity, const std::string& text) {
    debug_->notify(text);
    log_.write(severity, text);
}

void Runner::print(std::string_view line) {
    // With commands, standard output holds their answers and nothing else.
    if (options_.commands.empty()) {
        printLine(line);
    } else {
        log_.write(Severity::Info, line);
    }
}

void Runner::attach(std::unique_ptr<Display> display) {
    display_ = std::move(display);
    display_->showMovies(movies_, options_.testMode() ? MoviePictures::Wait::ForIt : MoviePictures::Wait::Briefly);
}

Result<Image> Runner::capture() {
    if (!display_) {
        auto opened = Display::openOffscreen(options_.size);
        if (!opened) {
            return fail(opened.error());
        }
        attach(std::move(*opened));
    }
    return display_->capture(game(), viewer_, *debug_);
}

Result<std::string> Runner::saveScreenshot(const std::filesystem::path& file) {
    const auto image = capture();
    return image.and_then([&](const Image& frame) { return writeFile(file, encodePng(frame)); }).map([&] {
        return fmt::format("{}: {}x{}, hash {:016x}, {} non-background pixels", file.string(), image->width,
                           image->height, hashOf(image->pixels),
                           std::ssize(image->pixels) - std::ranges::count(image->pixels, black));
    });
}

Result<std::filesystem::path> Runner::saveReplay() const {
    return timeline::checkedReplayText(timeline_).and_then(
        [&](const std::string& text) { return saveNewReplay(options_, "play", text); });
}

bool Runner::finished() const {
    return quit_ || !outcome_ || stopRequested() || (options_.frames && frame_ >= *options_.frames);
}

bool Runner::inputScriptEnded() const {
    return frame_ > 0 && nextEvent_ == inputScript_.events.size() && !scriptedPads_.steering();
}

std::optional<std::int64_t> Runner::plannedFrames() const {
    if (deck_.playing()) {
        return std::min(deck_.stepsLeft(), options_.frames.value_or(deck_.stepsLeft()));
    }
    return options_.frames || inputScript_.events.empty() ? options_.frames : inputScript_.events.back().frame + 1;
}

Result<> Runner::finish() {
    network_.disconnect();
    debug_->finish();
    idleCalls_.report(log_);
    return deck_.finish().and_then([&] { return traces_.close(); }).and_then([&] { return outcome_; }).and_then([&] {
        return options_.screenshot.empty()
                   ? Result<>()
                   : saveScreenshot(options_.screenshot).map([&](const std::string& line) { print(line); });
    });
}

} // namespace stillwell::app
