#pragma once

#include "app/debug_tools.h"
#include "app/idle_calls.h"
#include "app/launch.h"
#include "app/profile_store.h"
#include "app/replay_deck.h"
#include "app/sound_output.h"
#include "app/traces.h"
#include "net/session.h"
#include "timeline/history/rewinder.h"
#include "timeline/scripted_pads.h"
#include "timeline/time_control.h"

namespace stillwell::app {

class Display;

/// Owns a running game: feeds it pads and edits, and performs each of its effects once.
class Runner {
public:
    /// The log must outlive the runner.
    static Result<std::unique_ptr<Runner>> open(const Options& options, Log& log);
    static Result<std::unique_ptr<Runner>> open(const Options& options, Launch launch, Log& log);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    /// One frame of the 30 in a second: the input script's events, then a step unless time is held.
    void runFrame();
    /// Stops early at the end of a replay or of the run.
    void runFrames(std::int64_t count);
    /// Keeps a network link alive while the run waits for a command.
    void idle() { network_.idle(); }
    Result<lua::Values> apply(const game::Edit& edit);
    /// Reloads what has been saved since the last call. A failure is logged, and shown until the next good save.
    void reloadSavedFiles();
    /// Likewise, and then any save that a rewind has undone.
    Result<> reloadAllSavedFiles();
    /// From the next frame. A console line runs at once.
    Result<> applyPadAction(const timeline::PadAction& action);
    /// The present frame, from the window or off screen.
    Result<Image> capture();
    /// Returns a line about the picture: its size, its hash, and how many pixels are not background.
    Result<std::string> saveScreenshot(const std::filesystem::path& file);

    /// Writes the run so far into a new file in the replays' folder, and gives its path.
    Result<std::filesystem::path> saveReplay() const;

    void attach(std::unique_ptr<Display> display);
    [[nodiscard]] Display* display() const { return display_.get(); }

    void quit() { quit_ = true; }
    /// After `quit`, a stop signal, or the frames that were asked for.
    [[nodiscard]] bool finished() const;
    [[nodiscard]] bool inputScriptEnded() const;
    /// How many frames a scripted run has still to go, as far as that can be told.
    [[nodiscard]] std::optional<std::int64_t> plannedFrames() const;
    /// What has stopped the run, if a replay's mismatch or a refused `--join` has.
    [[nodiscard]] const Result<>& outcome() const { return outcome_; }
    /// Writes what the options ask for at the end of a run.
    Result<> finish();

    [[nodiscard]] const game::Game& game() const { return timeline_.game(); }
    [[nodiscard]] const timeline::Timeline& history() const { return timeline_; }
    [[nodiscard]] const ReplayDeck& deck() const { return deck_; }
    [[nodiscard]] timeline::Rewinder& rewinder() { return rewinder_; }
    [[nodiscard]] net::Session& network() { return network_; }
    [[nodiscard]] const viewer::Viewer& viewer() const { return viewer_; }
    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] viewer::Viewer& viewer() { return viewer_; }
    [[nodiscard]] timeline::TimeControl& time() { return time_; }
    [[nodiscard]] SoundOutput& sound() { return sound_; }
    [[nodiscard]] DebugTools& debug() const { return *debug_; }
    /// After each step and its effects. A failure ends the run.
    std::function<Result<>()> onStep;
    /// The pads of a player, which are merged with the scripted ones.
    std::function<PadSamples()> readDevices;
    /// Sees each effect before it is performed.
    std::function<void(const game::Effect&)> onEffect;
    std::function<void(const game::Vibrate&)> onVibrate = [](const game::Vibrate& /*unfelt*/) {};

private:
    Runner(Options options, timeline::Timeline timeline, Launch& launch, Log& log);
    Result<> start(Launch& launch);
    void runStep(const PadSamples& samples);
    void playInputScript();
    /// After the game has gone anywhere but to its next step.
    void noteJump();
    /// After anything that may have changed the game.
    void settle();
    void perform(const game::Effect& effect);
    void tell(Severity severity, const std::string& text);

    // In runner_network.cpp.
    net::Surroundings surroundings(const Launch& launch);
    Result<> startNetwork();
    void noteSharing();
    void performShared(const game::Effect& effect);

    void print(std::string_view line);

    Options options_;
    Log& log_;
    timeline::Timeline timeline_;
    timeline::Rewinder rewinder_{timeline_};
    ReplayDeck deck_;
    /// The game came from a replay or a host, and so may change nothing outside itself.
    bool foreign_ = false;
    viewer::Viewer viewer_;
    timeline::InputScript inputScript_;
    std::size_t nextEvent_ = 0;
    timeline::ScriptedPads scriptedPads_;
    timeline::TimeControl time_;
    std::int64_t frame_ = 0;
    bool quit_ = false;
    Result<> outcome_;
    bool reloadsProfiles_ = false;
    movie::Player movies_{log_};
    SoundOutput sound_;
    ProfileStore profiles_;
    FileWatch watch_;
    std::vector<ContentFile> savedFiles_; ///< The newest text of each that has been reloaded.
    bool beforeASave_ = false;
    Traces traces_;
    IdleCallTally idleCalls_;
    std::unique_ptr<Display> display_;
    net::Session network_;
    std::unique_ptr<DebugTools> debug_; ///< Last, so that it goes before the display that it draws on.
};

} // namespace stillwell::app
