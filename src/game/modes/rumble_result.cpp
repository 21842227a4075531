#include "game/modes/level_end.h"
#include "game/modes/screens.h"
#include "ui/menus/rumble_result_screen.h"

namespace stillwell::game {
namespace {

struct RumbleResultMode {
    static constexpr std::string_view name = "rumble-result";
    static constexpr bool yieldsToLevelChange = true;

    ui::RumbleResultScreen screen;
    std::optional<ui::Departure> chosen;
    STILLWELL_FIELDS(screen, chosen)

    ModeResult update(Game& game) {
        chosen = screen.update(game.pads, game.cues);
        if (!chosen) {
            playStep(game, Pads{});
        }
        return leaveIf(chosen.has_value());
    }
    void exit(Game& game) const { depart(game, chosen.value_or(ui::Departure::Resume)); }
    void draw(const Game& /*game*/, ui::Canvas& canvas) const { screen.draw(canvas); }
};

} // namespace

void openRumbleResult(Game& game, std::string winner, std::string reason) {
    if (game.modes.topIs<RumbleResultMode>()) {
        game.warn("the Rumble has a winner already");
        return;
    }
    const ui::Departure quit = game.session.rumble.fromFrontEnd ? ui::Departure::FrontEnd : ui::Departure::Hangout;
    game.modes.push(game, RumbleResultMode{{std::move(winner), std::move(reason), quit}});
}

} // namespace stillwell::game
