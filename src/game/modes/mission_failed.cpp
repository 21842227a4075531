#include "game/modes/level_end.h"
#include "game/modes/screens.h"
#include "game/script/runtime.h"
#include "ui/menus/mission_failed_screen.h"

namespace stillwell::game {
namespace {

struct MissionFailedMode {
    static constexpr std::string_view name = "mission-failed";
    static constexpr bool yieldsToLevelChange = true;

    ui::MissionFailedScreen screen;
    std::optional<ui::Departure> chosen;
    STILLWELL_FIELDS(screen, chosen)

    ModeResult update(Game& game) {
        chosen = screen.update(game.pads, game.cues);
        return leaveIf(chosen.has_value());
    }
    void exit(Game& game) const {
        setOutcome(game, LevelOutcome::Playing);
        if (chosen == ui::Departure::LastCheckpoint && callbackExists(game, game.level.onRetry)) {
            game.statistics.reset();
            fireCallback(game, game.level.onRetry);
        } else if (chosen) {
            depart(game, *chosen);
        }
    }
    void draw(const Game& /*game*/, ui::Canvas& canvas) const { screen.draw(canvas); }
};

} // namespace

void openMissionFailed(Game& game, std::string reason) {
    if (game.modes.topIs<MissionFailedMode>()) {
        game.warn("the mission has failed already, and keeps its first reason");
        return;
    }
    setOutcome(game, LevelOutcome::Failed);
    game.modes.push(game, MissionFailedMode{{std::move(reason), game.level.isHub()}});
}

} // namespace stillwell::game
