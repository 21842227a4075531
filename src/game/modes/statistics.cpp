#include "game/modes/screens.h"
#include "game/progress/summaries.h"
#include "game/script/runtime.h"

namespace stillwell::game {
namespace {

struct StatisticsMode {
    static constexpr std::string_view name = "statistics";
    static constexpr bool yieldsToLevelChange = true;

    std::string onClose;
    ui::StatisticsScreen screen{ui::GameSummary()};
    bool closed = false;
    STILLWELL_FIELDS(onClose, screen, closed)

    void enter(Game& game) { screen = ui::StatisticsScreen(summariseGame(game)); }
    ModeResult update(Game& game) {
        closed = screen.update(game.pads, game.cues);
        return leaveIf(closed);
    }
    void exit(Game& game) const {
        if (closed) {
            fadeBackToPlay(game);
            fireCallback(game, onClose);
        }
    }
    void draw(const Game& /*game*/, ui::Canvas& canvas) const { screen.draw(canvas); }
};

} // namespace

void openStatistics(Game& game, std::string onClose) {
    if (auto* open = game.modes.top<StatisticsMode>()) {
        open->onClose = std::move(onClose);
    } else {
        game.modes.push(game, StatisticsMode{std::move(onClose)});
    }
}

} // namespace stillwell::game
