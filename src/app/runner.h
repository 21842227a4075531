#pragma once

#include "app/debug_tools.h"
#include "app/launch.h"
#include "app/profile_store.h"
#include "app/sound_output.h"
#include "app/traces.h"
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
    Result<lua::Values> apply(const game::Edit& edit);
    /// Reloads what has been saved since the last call. A failure is logged, and shown until the next good save.
    void reloadSavedFiles();
    /// From the next frame. A console line runs at once.
    Result<> applyPadAction(const timeline::PadAction& action);
    /// Returns a line about the picture: its size, its hash, and how many pixels are not background.
    Result<std::string> saveScreenshot(const std::filesystem::path& file);

    /// Gives the run a window, and with `devices` the pads of a player, which are merged with the scripted ones.
    void attach(std::unique_ptr<Display> display, std::function<PadSamples()> devices);
    [[nodiscard]] Display* display() const { return display_.get(); }

    void quit() { quit_ = true; }
    /// After `quit`, a stop signal, or the frames that were asked for.
    [[nodiscard]] bool finished() const;
    [[nodiscard]] bool inputScriptEnded() const;
    /// Writes what the options ask for at the end of a run.
    Result<> finish();

    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] const viewer::Viewer& viewer() const { return viewer_; }
    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] viewer::Viewer& viewer() { return viewer_; }
    [[nodiscard]] timeline::TimeControl& time() { return time_; }
    [[nodiscard]] SoundOutput& sound() { return sound_; }
    [[nodiscard]] DebugTools& debug() const { return *debug_; }
    /// Sees each effect before it is performed.
    std::function<void(const game::Effect&)> onEffect;
    std::function<void(const game::Vibrate&)> onVibrate = [](const game::Vibrate& /*unfelt*/) {};

private:
    Runner(Options options, game::Game game, timeline::InputScript inputScript, Log& log);
    void runStep(const PadSamples& samples);
    void playInputScript();
    void performEffects();
    void print(std::string_view line);

    Options options_;
    Log& log_;
    game::Game game_;
    viewer::Viewer viewer_;
    timeline::InputScript inputScript_;
    std::size_t nextEvent_ = 0;
    timeline::ScriptedPads scriptedPads_;
    timeline::TimeControl time_;
    std::function<PadSamples()> devices_;
    std::int64_t frame_ = 0;
    bool quit_ = false;
    SoundOutput sound_;
    ProfileStore profiles_;
    FileWatch watch_;
    Traces traces_;
    std::unique_ptr<Display> display_;
    std::unique_ptr<DebugTools> debug_; ///< Last, so that it goes before the display that it draws on.
};

} // namespace stillwell::app
