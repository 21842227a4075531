#include "game/modes/picking_mode.h"
#include "game/progress/summaries.h"
#include "ui/menus/mission_select_screen.h"

namespace stillwell::game {
namespace {

struct MissionSelectMode : PickingMode<MissionSelectMode, ui::MissionSelectScreen> {
    static constexpr std::string_view name = "mission-select";

    STILLWELL_FIELDS(onCancel, onPick, screen, closed)

    void enter(Game& game) { screen = ui::MissionSelectScreen(finishedMissions(game)); }
    void take(const ui::MissionPick& pick, Game& game) const {
        if (pick.checkpoint > 1) {
            game.statistics.reset();
        }
        fireCallback(game, onPick, {static_cast<double>(pick.level), static_cast<double>(pick.checkpoint)});
    }
};

} // namespace

void openMissionSelect(Game& game, std::string onCancel, std::string onChoose) {
    MissionSelectMode::open(game, std::move(onCancel), std::move(onChoose));
}

} // namespace stillwell::game
