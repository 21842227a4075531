#include "game/hud/armies.h"
#include "game/levels.h"
#include "game/modes/level_end.h"
#include "game/modes/screens.h"
#include "game/script/runtime.h"
#include "ui/menus/game_over_screen.h"

namespace stillwell::game {
namespace {

struct GameOverMode {
    static constexpr std::string_view name = "armies-game-over";
    static constexpr bool yieldsToLevelChange = true;

    ui::GameOverScreen screen;
    std::optional<ui::Departure> chosen;
    std::array<bool, portCount> continuing{};
    STILLWELL_FIELDS(screen, chosen, continuing)

    ModeResult update(Game& game) {
        auto& armies = game.hud.armies;
        chosen = screen.update(game.pads, armies.credits, game.cues);
        if (chosen != ui::Departure::Resume) {
            return leaveIf(chosen.has_value());
        }
        for (int port = 0; port < portCount; ++port) {
            continuing[port] = game.pads[port].pressed(StartButton) && armies.credits > 0;
            armies.credits -= continuing[port] ? 1 : 0;
            armies.panels[port].joinMessage = true;
        }
        fireCallback(game, "F1.Time");
        // That function may itself have closed the screen.
        return leaveIf(game.modes.top<GameOverMode>() == this);
    }
    void exit(Game& game) const {
        setOutcome(game, LevelOutcome::Playing);
        for (int port = 0; port < portCount; ++port) {
            if (continuing[port]) {
                rejoinArmies(game, port);
                game.hud.restore();
            }
        }
        if (chosen == ui::Departure::RestartLevel && chooseLevel(game, "level60")) {
            game.level.checkpoint = 1;
        } else if (chosen) {
            depart(game, *chosen);
        }
    }
    void draw(const Game& game, ui::Canvas& canvas) const { screen.draw(canvas, game.hud.armies.credits); }
};

} // namespace

void toggleGameOver(Game& game) {
    if (game.modes.topIs<GameOverMode>()) {
        game.modes.pop(game);
    } else {
        game.modes.push(game, GameOverMode{});
    }
}

} // namespace stillwell::game
