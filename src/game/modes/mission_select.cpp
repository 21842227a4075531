#include "game/modes/screens.h"
#include "game/progress/summaries.h"
#include "game/script/runtime.h"
#include "ui/menus/mission_select_screen.h"

namespace stillwell::game {
namespace {

struct MissionSelectMode {
    static constexpr std::string_view name = "mission-select";
    static constexpr bool yieldsToLevelChange = true;

    std::string onCancel;
    std::string onChoose;
    ui::MissionSelectScreen screen{std::vector<ui::LevelSummary>()};
    bool closed = false;
    STILLWELL_FIELDS(onCancel, onChoose, screen, closed)

    void enter(Game& game) { screen = ui::MissionSelectScreen(finishedMissions(game)); }
    ModeResult update(Game& game) {
        closed = screen.update(game.pads, game.cues);
        return leaveIf(closed);
    }
    void exit(Game& game) const {
        if (!closed) {
            return;
        }
        fadeBackToPlay(game);
        const std::optional<ui::MissionPick> pick = screen.pick();
        if (pick && pick->checkpoint > 1) {
            game.statistics.reset();
        }
        if (pick) {
            fireCallback(game, onChoose, {static_cast<double>(pick->level), static_cast<double>(pick->checkpoint)});
        } else {
            fireCallback(game, onCancel);
        }
    }
    void draw(const Game& /*game*/, ui::Canvas& canvas) const { screen.draw(canvas); }
};

} // namespace

void openMissionSelect(Game& game, std::string onCancel, std::string onChoose) {
    if (!game.modes.topIs<MissionSelectMode>()) {
        game.modes.push(game, MissionSelectMode{});
    }
    if (auto* open = game.modes.top<MissionSelectMode>()) {
        open->onCancel = std::move(onCancel);
        open->onChoose = std::move(onChoose);
    }
}

} // namespace stillwell::game
