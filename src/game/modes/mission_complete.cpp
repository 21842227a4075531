#include "game/levels.h"
#include "game/modes/level_end.h"
#include "game/modes/movies.h"
#include "game/modes/screens.h"
#include "game/progress/scoring.h"
#include "game/progress/summaries.h"
#include "game/script/runtime.h"
#include "ui/menus/mission_complete_screen.h"

namespace stillwell::game {
namespace {

enum class Sequel : std::uint8_t { Undecided, FirstCheckpoint, SameLevel, NextLevel, AsChosen };

ui::MissionScore scoreOfMission(const Game& game) {
    const auto both = [&](StatGroup group) {
        return game.statistics.groupScore(0, group) + game.statistics.groupScore(1, group);
    };
    return {levelTitle(game),
            {both(StatGroup::Mission), both(StatGroup::Bonus), both(StatGroup::Style), both(StatGroup::Combat),
             both(StatGroup::Crime)},
            both(StatGroup::Harmony),
            missionScore(game),
            game.profiles.active.resultOf(game.level.number).bestScore};
}

void chooseNextRecord(Game& game) {
    const LevelRecord* record = game.catalogue.level(game.level.number);
    game.level.checkpoint = 1;
    if (record != nullptr && record != &game.catalogue.levels.back()) {
        if (const auto chosen = chooseLevel(game, (record + 1)->name); !chosen) {
            game.warn("{}", chosen.error().message);
        }
    }
}

void chooseSequel(Game& game, Sequel sequel) {
    if (sequel == Sequel::FirstCheckpoint) {
        game.level.checkpoint = 1;
    } else if (sequel == Sequel::SameLevel) {
        reloadLevel(game);
    } else if (sequel == Sequel::NextLevel) {
        chooseNextRecord(game);
    }
    if (game.level.outcome != LevelOutcome::Leaving) {
        game.level.isSandbox() ? reloadLevel(game) : quitToFrontEnd(game);
    }
}

struct MissionCompleteMode {
    static constexpr std::string_view name = "mission-complete";

    Sequel sequel = Sequel::Undecided;
    Sequel launchedWith = Sequel::Undecided; ///< Followed if the player goes on before any script decides.
    ui::MissionCompleteScreen screen;
    STILLWELL_FIELDS(sequel, launchedWith, screen)

    void enter(Game& game) {
        launchedWith = std::exchange(sequel, Sequel::Undecided);
        screen = ui::MissionCompleteScreen(scoreOfMission(game));
        recordScore(game);
        setOutcome(game, LevelOutcome::Completed);
        fireCallback(game, "UnlockAndLoad");
        if (sequel == Sequel::Undecided && game.level.isFrontEnd()) {
            // There is no mission to show a score for.
            sequel = Sequel::AsChosen;
        }
    }
    ModeResult update(Game& game) {
        if (sequel != Sequel::Undecided) {
            return ModeResult::Leave;
        }
        if (screen.update(game.pads, game.cues)) {
            sequel = launchedWith;
            return ModeResult::Leave;
        }
        playStep(game, Pads{});
        return ModeResult::Stay;
    }
    void exit(Game& game) const {
        chooseSequel(game, sequel);
        settleMission(game);
        playLevelOutro(game);
        if (game.modes.topIs<GameplayMode>()) {
            game.modes.pop(game);
        }
    }
    void draw(const Game& game, ui::Canvas& canvas) const {
        GameplayMode::draw(game, canvas);
        screen.draw(canvas);
    }
};

} // namespace

void openMissionComplete(Game& game, std::uint32_t kind) {
    const auto sequel = static_cast<Sequel>(std::min(kind, static_cast<std::uint32_t>(Sequel::AsChosen)));
    if (auto* open = game.modes.top<MissionCompleteMode>()) {
        open->sequel = sequel;
    } else {
        game.modes.push(game, MissionCompleteMode{sequel});
    }
}

} // namespace stillwell::game
