#pragma once

#include "game/edit.h"
#include "game/effects.h"
#include "game/level_state.h"
#include "game/modes/mode_stack.h"
#include "game/modes/movie_queue.h"
#include "game/probe.h"
#include "game/progress/catalogue.h"
#include "game/progress/statistics.h"
#include "game/script/script_api.h"
#include "game/script/script_state.h"
#include "game/start.h"
#include "sim/world.h"
#include "ui/hud/hud.h"

#include <bitset>

namespace stillwell::game {

/// The game's own hints, which are shown once each while scripts allow them.
struct GameHints {
    bool enabled = false;
    bool bonusObjectiveShown = false;
    STILLWELL_FIELDS(enabled, bonusObjectiveShown)
};

/// Everything that decides the next step, as a value: copy it, hash it, step it.
///
/// Bindings and modes change its fields. Everything else reads a `const Game`, and changes it by `step` and `apply`.
class Game {
public:
    static Result<Game> begin(Start start, std::shared_ptr<const Content> content, const ScriptApi& api,
                              bool tracesScripts = false, Probe* probe = nullptr);

    /// Advances by 1/30 s. What the step wants done outside is added to `effects`.
    void step(const PadSamples& samples);
    /// The results are good until the next step or edit.
    Result<lua::Values> apply(const Edit& edit);

    /// Makes the 2D picture: the HUD and the menus.
    void draw(ui::Canvas& canvas) const;
    [[nodiscard]] std::uint64_t hash() const;

    /// Game time, which stands still under menus and frozen texts.
    [[nodiscard]] Milliseconds now() const { return millisecondsAfter(playedSteps); }
    [[nodiscard]] std::string_view modeName() const { return movies.playing() != nullptr ? "movie" : modes.topName(); }
    [[nodiscard]] bool paused() const { return modes.topName() == "pause"; }
    [[nodiscard]] const ui::PlayerOptions& options() const { return profiles.active.options; }

    void log(Severity severity, std::string text) { effects.add(LogLine{severity, std::move(text)}); }
    /// Logs with the file and line of the script that is calling, if one is.
    void report(Severity severity, std::string_view message);
    /// For a call that does nothing, or less than its author will have meant.
    template <typename... Args>
    void warn(fmt::format_string<Args...> format, Args&&... args) {
        report(Severity::Warning, fmt::format(format, std::forward<Args>(args)...));
    }
    /// Counts a binding's long work against its script's budget, in instructions of about 3 ns.
    void charge(std::size_t instructions) const;

    // Immutable, and shared by every copy.
    std::shared_ptr<const Start> start;
    std::shared_ptr<const Content> content;
    const ScriptApi* api = nullptr;

    std::int64_t stepCount = 0;
    std::int64_t playedSteps = 0; ///< Those in which game time ran.
    Pads pads;
    Random random; ///< Scripts' own stream.
    ModeStack modes;
    MovieQueue movies;
    LevelState level;
    Profiles profiles;
    Catalogue catalogue;
    Session session;
    Statistics statistics;
    sim::World world;
    ui::Hud hud;
    GameHints gameHints;
    std::string music; ///< The track that loops, if any.
    ScriptState script;
    STILLWELL_FIELDS(stepCount, playedSteps, pads, random, modes, movies, level, profiles, catalogue, session,
                     statistics, world, hud, gameHints, music, script)

    // On their way out: none of these decides a later step.
    Effects effects;
    ui::Cues cues;
    std::bitset<2048> warnedMissing; ///< By binding.
    bool tracesScripts = false;
    ProbeLink probe;
    const lua::Call* currentCall = nullptr; ///< Set only inside a binding.

private:
    Game() = default;
    void playCues();
};

} // namespace stillwell::game
