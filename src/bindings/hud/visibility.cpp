#include "bindings/hud/hud_bindings.h"

namespace stillwell::bindings {
namespace {

void hideHud(Game& game) {
    // Armies of the Night keeps its HUD up through a failure, so that the players can see their credits.
    if (!game.level.isArmies() || game.level.outcome != game::LevelOutcome::Failed) {
        game.hud.hide();
    }
}

void restoreHud(Game& game) {
    game.hud.restore();
}

Result<> queueScreenEffect(Game& game, std::int32_t effect, float seconds) {
    enum Effect : std::uint8_t { FadeIn, FadeOut, LetterboxIn, LetterboxOut, BlurOn, BlurOff };
    ui::ScreenEffects& screen = game.hud.screen;
    switch (effect) {
    case FadeIn: screen.fade.in(seconds); break;
    case FadeOut: screen.fade.out(seconds); break;
    case LetterboxIn: screen.letterbox.move(true, seconds); break;
    case LetterboxOut: screen.letterbox.move(false, seconds); break;
    case BlurOn:
    case BlurOff: return fail("effects 4 and 5 are the blur pulse, which is not drawn");
    default: return fail("there is no effect {}; 0 and 1 fade in and out, and 2 and 3 move the letterbox", effect);
    }
    return {};
}

// These three show nothing in the original either.
void showHud(const Game& /*game*/, std::int32_t /*unused*/) {}
void showMissionSummaryText(const Game& /*game*/, std::string_view /*text*/, std::uint32_t /*unused*/) {}
void enableMissionInfo(const Game& /*game*/, bool /*on*/) {}

} // namespace

void bindHudVisibility(BindingTable& table) {
    table.bind("HideHud", &hideHud);
    table.bind("RestoreHud", &restoreHud);
    table.bind("ScreenQueueEffect", &queueScreenEffect, Status::Partial);
    table.bind("ShowHud", &showHud);
    table.bind("HUDShowMissionSummaryText", &showMissionSummaryText);
    table.bind("CNSEnableMissionInfo", &enableMissionInfo);
}

} // namespace stillwell::bindings
